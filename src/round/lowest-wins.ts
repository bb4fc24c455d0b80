// For races: the best is the lowest score of a round that was not lost. A best of 0 means that there is none.
namespace pixelPlay.lowestWins {
    //% whenUsed
    const part = events.on(events.BEGIN, noteBest) + events.on(events.RECORD, record);
    /** The best of the rounds before this one. */
    let earlierBest: number;

    export function start(): void {
        events.use(part);
        if (scores.isLowestBest !== true) noteBest();
        scores.preferLowest();
    }

    /** Whether this round's score takes a place that another has, or that is empty. */
    export function beats(other: number): boolean {
        if (rounds.result === card.LOST) return false;
        if (scores.playerOne <= 0) return false;
        return other === 0 ? true : scores.playerOne < other;
    }

    function noteBest(): void {
        earlierBest = scores.best;
    }

    /** "On game over" may add a penalty, so this can take a best back again. */
    function record(): void {
        if (scores.isLowestBest !== true) return;
        const best = beats(earlierBest) ? scores.playerOne : earlierBest;
        if (best === scores.best) return;
        scores.setBest(best);
        // Whatever saves the best may have listened already.
        events.signal(events.RECORD);
    }
}
