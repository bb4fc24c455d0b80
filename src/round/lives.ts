// Lives. Those that "on start" gives are what every round starts with.
namespace pixelPlay.lifeCount {
    const DEFAULT_LIVES = 3;
    const MAX_LIVES = 9999;

    let atStart = DEFAULT_LIVES;
    //% whenUsed
    export let left = start();

    export function set(lives: number): void {
        left = numbers.within(0, MAX_LIVES, lives);
        show(left);
        if (left === 0) rounds.end(Result.Lose);
        else if (rounds.serial === 0) atStart = left;
    }

    function start(): number {
        events.on(events.RESET, () => {
            set(atStart);
        });
        show(DEFAULT_LIVES);
        return DEFAULT_LIVES;
    }

    function show(lives: number): void {
        status.lives = lives;
        status.refresh();
    }
}
