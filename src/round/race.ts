// "First to so many points wins."
namespace pixelPlay.race {
    //% whenUsed
    const part = events.on(events.TURN, check);
    /** The score that wins, or 0 for none. */
    export let target = 0;

    export function set(points: number): void {
        events.use(part);
        target = points;
    }

    function check(): void {
        if (target === 0) return;
        if (rounds.phase > rounds.Phase.Paused) return;
        if (Math.max(scores.playerOne, scores.playerTwo) >= target) finish();
    }

    /** Whoever is ahead wins. */
    export function finish(): void {
        if (scores.playerTwo > scores.playerOne) rounds.end(card.PLAYER_TWO_WON);
        else rounds.end(scores.isForTwo ? card.PLAYER_ONE_WON : card.WON);
    }
}
