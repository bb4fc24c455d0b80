// The fiber that keeps time. It never runs a program's handlers, so nothing that they do can stop it.
namespace pixelPlay.clock {
    // A step lasts 50/3 ms, so that there are exactly 60 a second.
    export const THIRDS_PER_STEP = 50;
    /** After a longer stall, the rest of the time is dropped. */
    export const MAX_CATCH_UP_MS = 120;
    // Several fibers ask for each tick, and the scheduler's ticks are 4 ms (V2) or 6 ms (V1) apart.
    const MIN_TICK_MS = 3;

    /** The time of the last tick. */
    //% whenUsed
    export let nowMs = start();

    /** Emits TICK if it is due. Long jobs call it as they go, so that no key press is missed. */
    export function tick(): void {
        let ms = control.millis();
        // V1's runtime loses some 7 microseconds whenever it reads the time, which it does for every pause and
        // event. In a game that comes to about 3 parts in 256.
        if (board.isV1 === true) ms = (ms >> 7) + (ms >> 8) + ms;
        if (ms - nowMs < MIN_TICK_MS) return;
        nowMs = ms;
        events.signal(events.TICK);
    }

    export function awaitTick(): void {
        sleep(0);
        tick();
    }

    // On a board, a pause of 0 lasts until the scheduler's next tick. The simulator imitates V2's.
    //% shim=basic::pause
    function sleep(ms: number): void {
        basic.pause(ms + 4);
    }

    function start(): number {
        control.inBackground(() => {
            tick();
            for (;;) {
                events.signal(events.IDLE);
                awaitTick();
            }
        });
        return -MIN_TICK_MS;
    }
}
