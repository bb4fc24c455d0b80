// Tells the simulator's console when more things wait, or listen, than a V1 has RAM for.
namespace pixelPlay.crowd {
    const V1_WAITING = 5;
    const V1_WAITING_IF_TIGHT = 3;
    /** To one event. All key and timer handlers listen to the same one. */
    const V1_LISTENERS = 20;
    // The clock, the game loop, and one for each of A and B.
    const STEADY_FIBERS = 4;

    let mostWaiting = V1_WAITING;
    let kitFibers = STEADY_FIBERS;

    /** For the kit's own fibers that come and go. */
    //% shim=TD_NOOP
    export function countOwn(by: number): void {
        kitFibers += by;
    }

    //% shim=TD_NOOP
    export function noteTightRam(): void {
        mostWaiting = V1_WAITING_IF_TIGHT;
    }

    /** It looks inside the simulator. With one that is built differently, it says nothing. */
    //% shim=TD_NOOP
    export function check(): void {
        if (runtimeHas("otherFrames") && fibersHave("" + (kitFibers + mostWaiting)))
            board.warn(
                `more than ${mostWaiting} loops and blocks are waiting at once. A micro:bit V1 may stop with error 020.`
            );
    }

    /** The newest of the first `count` triggers has just been added. */
    //% shim=TD_NOOP
    export function checkListeners(triggers: number[], count: number): void {
        const alike = triggers.slice(0, count).filter((trigger: number) => trigger === triggers[count - 1]);
        if (alike.length > V1_LISTENERS)
            board.warn(
                `there are more than ${V1_LISTENERS} event blocks of one sort. Is one inside a loop? A micro:bit V1 may stop with error 020.`
            );
    }

    // The "@nomask@" prefix keeps `pxt test` from looking for these in the boards' runtimes.
    //% shim=@nomask@runtime::hasOwnProperty
    declare function runtimeHas(name: string): boolean;
    //% shim=@nomask@runtime::otherFrames::hasOwnProperty
    declare function fibersHave(place: string): boolean;
}
