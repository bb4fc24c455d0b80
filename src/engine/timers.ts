// Play time: its speed, and the countdown and the stopwatch that measure it.
namespace pixelPlay.timers {
    const MAX_MS = 86400000;
    const STOPPED = -1;

    let countdownEndsMs = STOPPED;
    /** The length of a countdown that "on start" began, which every round begins again. */
    let everyRoundMs = STOPPED;
    let everyRoundSpeed = loop.NORMAL_SPEED;
    let stopwatchZeroMs = 0;

    export function startCountdown(seconds: number): void {
        const ms = numbers.within(0, MAX_MS, seconds * 1000);
        if (rounds.count === 0) everyRoundMs = ms;
        countdownEndsMs = rounds.playMs + ms;
        rounds.onReset(restartCountdown);
        loop.onSlice(countDown);
    }

    export function stopwatchMs(): number {
        return rounds.playMs - stopwatchZeroMs;
    }

    export function resetStopwatch(): void {
        stopwatchZeroMs = rounds.playMs;
        rounds.onReset(resetStopwatch);
    }

    /** Like the countdown, a speed that "on start" sets is the one that every round begins with. */
    export function setSpeed(percent: number): void {
        loop.speed = Math.idiv(percent * loop.NORMAL_SPEED + 50, 100);
        if (rounds.count === 0) everyRoundSpeed = loop.speed;
        rounds.onReset(resetSpeed);
    }

    function resetSpeed(): void {
        loop.speed = everyRoundSpeed;
    }

    function restartCountdown(): void {
        countdownEndsMs = everyRoundMs;
        screen.seconds = screen.NOT_SHOWN;
    }

    function countDown(): void {
        if (countdownEndsMs === STOPPED) return;
        const leftMs = countdownEndsMs - rounds.playMs;
        screen.seconds = Math.idiv(leftMs + 999, 1000);
        if (leftMs > 0) return;
        countdownEndsMs = STOPPED;
        screen.seconds = screen.NOT_SHOWN;
        if (hooks.has(hooks.COUNTDOWN_END)) jobs.requestAll(hooks.COUNTDOWN_END);
        else rounds.end(Result.Lose);
    }
}
