// The time that a round has been played for, and how fast it passes.
namespace pixelPlay.playTime {
    //% whenUsed
    export let ms = events.on(events.TIME, advance) + events.on(events.RESET, restart);
    export let stopwatchZeroMs = 0;

    //% whenUsed
    let hundredthsLeft = events.on(events.RESET, resetSpeed);
    let percent = 100;
    let everyRoundPercent = 100;

    /** A speed that "on start" sets is the one that every round begins with. */
    export function setSpeed(newPercent: number): void {
        percent = newPercent;
        if (rounds.wasSetUp === false) everyRoundPercent = percent;
        loop.pace = scale;
    }

    function scale(realMs: number): number {
        const hundredths = realMs * percent + hundredthsLeft;
        hundredthsLeft = hundredths % 100;
        return Math.idiv(hundredths, 100);
    }

    function resetSpeed(): void {
        percent = everyRoundPercent;
    }

    function advance(elapsedMs: number): void {
        if (elapsedMs !== jobs.RESTART_MS) ms += elapsedMs;
    }

    function restart(): void {
        ms = stopwatchZeroMs = 0;
    }
}
