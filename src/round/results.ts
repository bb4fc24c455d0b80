// The card that ends a round, and the wait that lets a player who is still pressing see it.
namespace pixelPlay.results {
    const SHOWN_MS = 1000;
    const QUIET_MS = 500;
    const BUTTONS = keys.A_AND_B | keys.FIRE;

    /** Presses count from this time on. */
    export let openMs: number;

    /** @param note what follows the score */
    export function show(note: string): void {
        card.show(rounds.result as string, note);
        openMs = clock.nowMs + SHOWN_MS;
    }

    /** Call it at each update of the card's scene. It passes on the presses that count. */
    export function filter(presses: number): number {
        if (clock.nowMs >= openMs) return presses;
        // A direction that stays down is a tilted board or a stick at rest, and must not keep the card for ever.
        const quietMs = clock.nowMs + QUIET_MS;
        if (((keys.held & BUTTONS) | presses) !== 0) if (quietMs > openMs) openMs = quietMs;
        return 0;
    }
}
