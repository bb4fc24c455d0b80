// "First to so many points wins."
namespace pixelPlay.race {
    /** The score that wins, or 0 for none. */
    //% whenUsed
    export let target = events.on(events.TURN, check);

    function check(): void {
        if (target === 0) return;
        if (rounds.phase > rounds.Phase.Paused) return;
        if (Math.max(scores.playerOne, scores.playerTwo) < target) return;
        if (scores.playerTwo > scores.playerOne) rounds.end(Result.PlayerTwoWins);
        else rounds.end(scores.isForTwo ? Result.PlayerOneWins : Result.Win);
    }
}
