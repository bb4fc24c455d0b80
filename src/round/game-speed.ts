// Makes play time pass faster or slower than real time.
namespace pixelPlay.gameSpeed {
    //% whenUsed
    let hundredthsLeft = events.on(events.RESET, resetSpeed) + events.on(events.TICK, bendTime);
    let percent = 100;
    let everyRoundPercent = 100;
    let lastTickMs = 0;

    /** A speed that "on start" sets is the one that every round begins with. */
    export function set(newPercent: number): void {
        percent = newPercent;
        hundredthsLeft = 0;
        if (rounds.serial === 0) everyRoundPercent = percent;
    }

    /** Moves the time that the loop counts from, so that it finds more or less has passed than really has. */
    function bendTime(): void {
        const realMs = Math.min(clock.nowMs - lastTickMs, clock.MAX_CATCH_UP_MS);
        const hundredths = realMs * percent + hundredthsLeft;
        lastTickMs = clock.nowMs;
        hundredthsLeft = hundredths % 100;
        loop.seenMs += realMs - Math.idiv(hundredths, 100);
    }

    function resetSpeed(): void {
        percent = everyRoundPercent;
    }
}
