// Lives. Those that "on start" gives are what every round starts with.
namespace pixelPlay.lifeCount {
    const MAX_LIVES = 9999;
    const DEFAULT_LIVES = 3;

    // Setting `screen.lives` here shows the lives from the start, in just those programs that use them.
    //% whenUsed
    export let left = (screen.lives = DEFAULT_LIVES);
    let atStart = DEFAULT_LIVES;

    export function set(lives: number): void {
        left = screen.lives = numbers.within(0, MAX_LIVES, lives);
        if (left === 0) rounds.end(Result.Lose);
        else if (rounds.count === 0) atStart = left;
        rounds.onReset(reset);
    }

    function reset(): void {
        left = screen.lives = atStart;
    }
}
