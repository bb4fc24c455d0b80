// Tells the simulator's console when more things wait, or listen, than a V1 has RAM for.
namespace pixelPlay.crowd {
    const V1_WAITING = 5;
    const V1_WAITING_IF_TIGHT = 3;
    /** The turns of the game loop in which the listeners may grow in number. */
    const MOST_GROWTHS = 4;
    /** The listeners to one event. All key and timer handlers listen to the same one. */
    const MOST_ALIKE = 20;
    // The clock, the game loop, and one for each of A and B.
    const STEADY_FIBERS = 4;

    let mostWaiting = V1_WAITING;
    let kitFibers = STEADY_FIBERS;
    let mostListeners = 0;
    let growths = 0;
    let hasTurned = false;

    /** For the kit's own fibers that come and go. */
    //% shim=TD_NOOP
    export function countOwn(by: number): void {
        kitFibers += by;
    }

    //% shim=TD_NOOP
    export function noteTightRam(): void {
        mostWaiting = V1_WAITING_IF_TIGHT;
    }

    /** Call it on each turn. It looks inside the simulator. With one that is built differently, it says nothing. */
    //% shim=TD_NOOP
    export function check(): void {
        hasTurned = true;
        if (runtimeHas("otherFrames") && fibersHave("" + (kitFibers + mostWaiting)))
            board.warn(
                `more than ${mostWaiting} loops and blocks are waiting at once. A micro:bit V1 may stop with error 020.`
            );
    }

    /** The newest of the first `count` triggers has just been added. V1's lists cannot grow far once its heap is in use. */
    //% shim=TD_NOOP
    export function checkListeners(triggers: number[], count: number): void {
        if (count <= mostListeners) return;
        mostListeners = count;
        if (hasTurned) growths++;
        hasTurned = false;
        const alike = triggers.slice(0, count).filter((trigger) => trigger === triggers[count - 1]);
        if (growths > MOST_GROWTHS || alike.length > MOST_ALIKE)
            board.warn(
                "event blocks are added again and again. Is one inside a loop? A micro:bit V1 may stop with error 020."
            );
    }

    // The "@nomask@" prefix keeps `pxt test` from looking for these in the boards' runtimes.
    //% shim=@nomask@runtime::hasOwnProperty
    declare function runtimeHas(name: string): boolean;
    //% shim=@nomask@runtime::otherFrames::hasOwnProperty
    declare function fibersHave(place: string): boolean;
}
