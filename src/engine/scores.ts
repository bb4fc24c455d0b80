// The points of this round, and the best of all rounds.
namespace pixelPlay.scores {
    export const MAX_POINTS = 999999999;

    export let playerOne = 0;
    export let playerTwo = 0;
    export let best = 0;
    /** Whether player two has a score to show. */
    export let isForTwo = false;
    /** Stores a new best score. It is unset unless the program keeps it. */
    let save: (() => void) | undefined;

    /** The score as it is shown: "7", or "7-4" for two players. */
    export function text(): string {
        return playerOne + (isForTwo ? "-" + playerTwo : "");
    }

    export function updateBest(): void {
        best = Math.max(best, Math.max(playerOne, playerTwo));
    }

    /** Call it when play has stopped, since it may write to flash. */
    export function recordBest(): void {
        updateBest();
        if (save) save();
    }

    export function keepBest(): void {
        saved.open();
        best = Math.max(best, saved.values[saved.BEST_AT]);
        save = saveNewBest;
    }

    function saveNewBest(): void {
        if (best <= saved.values[saved.BEST_AT]) return;
        saved.values[saved.BEST_AT] = best;
        saved.write();
    }
}
