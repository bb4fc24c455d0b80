// The frame loop of the ready-made games. It runs one scene at a time, on the clock's fiber, and never pauses.
namespace pixelPlay.games.frames {
    /** A result stays up for this long, whatever is pressed. */
    export const RESULT_STEPS = 30;
    const NOT_STARTED = -1;

    /** The steps since the scene began. There are 60 a second. */
    export let steps: number;

    let onPress: (presses: number) => void;
    let onStep: () => void;
    let onDraw: () => void;
    let seenMs = NOT_STARTED;
    let stepThirds = 0;

    /** Replaces the scene. It is drawn after each press, and after the steps that were due. */
    export function show(press: (presses: number) => void, step: () => void, draw: () => void): void {
        if (onDraw === undefined) events.on(events.IDLE, run);
        onPress = press;
        onStep = step;
        onDraw = draw;
        steps = 0;
    }

    function run(): void {
        let presses = keys.gamePresses;
        keys.gamePresses = 0;
        if (seenMs === NOT_STARTED) {
            // These keys were already down at power-on.
            presses = 0;
            seenMs = clock.nowMs;
        }
        const elapsedMs = Math.min(clock.nowMs - seenMs, clock.MAX_CATCH_UP_MS);
        seenMs = clock.nowMs;
        stepThirds = elapsedMs + elapsedMs + elapsedMs + stepThirds;

        if (presses !== 0) onPress(presses);
        else if (stepThirds < clock.THIRDS_PER_STEP) return;
        for (; stepThirds >= clock.THIRDS_PER_STEP; stepThirds -= clock.THIRDS_PER_STEP) {
            steps++;
            onStep();
        }
        onDraw();
    }
}
