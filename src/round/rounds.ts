// The life of a round: set-up, play, game over and replay.
namespace pixelPlay.rounds {
    export const enum Phase {
        Playing,
        /** Only key handlers run. */
        Paused,
        /** "On new game" is due. */
        Ready,
        /** "On game over" is due. */
        Ended,
        /** One of those two is running. */
        Busy,
        /** The result is on the screen. */
        Over
    }

    const REPLAY_DELAY_MS = 500;
    // Half a tick. From 0, a timer whose period is a whole number of ticks would waver between two of them.
    const FIRST_MS = 2;

    export let phase: Phase = Phase.Ready;
    export let hasNewGame: boolean | undefined;
    /**
     * It is 0 until "on new game" first runs, and what the program sets before that holds for every round.
     * It then goes up for each round, by the play time of the one before.
     */
    export let serial = 0;
    export let playMs = FIRST_MS;
    /** From this time on, a press after the game is over starts a new one. */
    export let replayMs: number;

    let result = screen.NO_RESULT;

    export function begin(): void {
        phase = Phase.Busy;
        if (hasNewGame === true) {
            serial += playMs;
            playMs = FIRST_MS;
            result = screen.result = screen.NO_RESULT;
            scores.playerOne = scores.playerTwo = 0;
            events.count = events.lastingCount;
            events.signal(events.RESET);
            // This takes the old result away, before "on new game" can show anything of its own.
            screen.present();
            events.isTemporary = true;
            events.signal(events.NEW_GAME);
            events.isTemporary = false;
        } else if (replayMs > 0) {
            // Only "on start" can make this game's sprites again.
            control.reset();
        }
        phase = result === screen.NO_RESULT ? Phase.Playing : Phase.Ended;
        keys.changes = loop.presses = 0;
        loop.seenMs = clock.nowMs;
        loop.isStale = true;
    }

    /** The first result of a round stands. During set-up, it takes effect when that is done. */
    export function end(newResult: Result): void {
        if (result !== screen.NO_RESULT) return;
        result = newResult;
        scores.updateBest();
        if (phase <= Phase.Paused) phase = Phase.Ended;
    }

    export function close(): void {
        phase = Phase.Busy;
        // Once before the handlers, which may take long, and once after, since they may add a bonus.
        scores.recordBest();
        events.signal(events.GAME_OVER);
        scores.recordBest();
        screen.result = result;
        replayMs = clock.nowMs + REPLAY_DELAY_MS;
        phase = Phase.Over;
    }
}
