// Fire pauses. People who steer with A and B often hold both for a moment, so A+B pauses only if neither was
// down for a while before, and it then fires quickly.
namespace pixelPlay.games.pausing {
    const REST_MS = 100;
    const CHORD_MS = 120;

    /** When A or B was last down. */
    let heldMs = 0;
    /** Until this time, A+B pauses. */
    let chordMs: number;

    /** Call it at each update of play. */
    export function watch(presses: number): void {
        const nowMs = clock.nowMs;
        if ((keys.held & keys.A_AND_B) !== 0) {
            if (nowMs - heldMs > REST_MS) chordMs = nowMs + CHORD_MS;
            heldMs = nowMs;
        }
        if ((presses & keys.FIRE) === 0) return;
        if ((presses & keys.CHORD) !== 0) if (nowMs > chordMs) return;
        rounds.pauseOrResume();
    }
}
