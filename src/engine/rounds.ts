// The life of a round: set-up, play, game over and replay.
namespace pixelPlay.rounds {
    export const enum Phase {
        Playing,
        /** "On new game" is due, or running. */
        Ready,
        SettingUp,
        /** "On game over" is due, or running. */
        Ended,
        Closing,
        /** The result is on the screen. */
        Over
    }

    const REPLAY_DELAY_MS = 500;

    export let phase: Phase = Phase.Ready;
    /** How many rounds have begun. */
    export let count = 0;
    /** The play time of this round. */
    export let playMs = 0;

    //% whenUsed
    const resets: clock.Task[] = [];
    let result: number = screen.NO_RESULT;
    let overMs = 0;
    let wasSetUp = false;

    /** Runs a task before each "on new game". */
    export function onReset(task: clock.Task): void {
        clock.addOnce(resets, task);
    }

    /** For an "on new game" handler that is added after play has begun without one. */
    export function restartIfNotSetUp(): void {
        if (wasSetUp) return;
        if (phase === Phase.Playing) phase = Phase.Ready;
    }

    export function begin(): void {
        phase = Phase.SettingUp;
        wasSetUp = hooks.has(hooks.NEW_GAME);
        if (wasSetUp) {
            result = screen.result = screen.NO_RESULT;
            screen.isPaused = false;
            playMs = 0;
            scores.reset();
            clock.runAll(resets);
        } else if (count > 0) {
            // Only "on start" can make this game's sprites again.
            control.reset();
        }
        count++;
        hooks.roundBeingSetUp = count;
        hooks.fire(hooks.NEW_GAME);
        hooks.roundBeingSetUp = hooks.EVERY_ROUND;
        phase = result === screen.NO_RESULT ? Phase.Playing : Phase.Ended;
        jobs.reset();
        jobs.advanceTimers(0);
    }

    /** The first result of a round stands. During set-up, it takes effect when that is done. */
    export function end(newResult: Result): void {
        if (result !== screen.NO_RESULT) return;
        result = newResult;
        scores.updateBest();
        if (phase === Phase.Playing) phase = Phase.Ended;
    }

    export function close(): void {
        phase = Phase.Closing;
        // Once before the handlers, which may take long, and once after, since they may add a bonus.
        scores.recordBest();
        hooks.fire(hooks.GAME_OVER);
        scores.recordBest();
        screen.result = result;
        overMs = clock.nowMs;
        phase = Phase.Over;
    }

    /** Call it when a key goes down. */
    export function offerReplay(): void {
        if (phase === Phase.Over) if (clock.nowMs - overMs >= REPLAY_DELAY_MS) phase = Phase.Ready;
    }
}
