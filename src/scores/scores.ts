// The points of this round, and the best of all rounds.
namespace pixelPlay.scores {
    export const MAX_POINTS = 999999999;

    export let playerOne = 0;
    export let playerTwo = 0;
    export let best = 0;
    /** Whether player two has a score to show. */
    export let isForTwo: boolean | undefined;

    /** The score as it is shown: "7", or "7-4" for two players. */
    export function text(): string {
        return playerOne + (isForTwo === true ? "-" + playerTwo : "");
    }

    export function updateBest(): void {
        if (playerOne > best) best = playerOne;
        if (playerTwo > best) best = playerTwo;
    }

    /** Call it when play has stopped, since it may write to flash. */
    export function recordBest(): void {
        updateBest();
        events.signal(events.RECORD);
    }

    //% whenUsed
    let isKept = events.on(events.RECORD, saveNewBest);

    export function keepBest(): void {
        saved.open();
        best = Math.max(best, saved.values[saved.BEST_AT]);
        isKept = 1;
    }

    function saveNewBest(): void {
        if (isKept === 0) return;
        if (best <= saved.values[saved.BEST_AT]) return;
        saved.values[saved.BEST_AT] = best;
        saved.write();
    }
}
