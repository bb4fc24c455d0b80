// The countdown. One that "on start" begins is begun again in every round.
namespace pixelPlay.countdown {
    const MAX_MS = 86400000;
    const STOPPED = -1;

    export let hasHandler = false;
    //% whenUsed
    let endsMs = events.on(events.TIME, countDown) + events.on(events.RESET, restart) + STOPPED;
    let everyRoundMs = STOPPED;

    export function start(seconds: number): void {
        const ms = numbers.within(0, MAX_MS, seconds * 1000);
        if (rounds.wasSetUp === false) everyRoundMs = ms;
        endsMs = playTime.ms + ms;
    }

    function restart(): void {
        endsMs = everyRoundMs;
        show(status.NOT_SHOWN);
    }

    function countDown(): void {
        if (endsMs === STOPPED) return;
        const leftMs = endsMs - playTime.ms;
        if (leftMs > 0) {
            show(Math.idiv(leftMs + 999, 1000));
            return;
        }
        endsMs = STOPPED;
        show(status.NOT_SHOWN);
        if (hasHandler) events.signal(events.COUNTDOWN_END);
        else rounds.end(Result.Lose);
    }

    function show(seconds: number): void {
        if (seconds === status.seconds) return;
        status.seconds = seconds;
        status.refresh();
    }
}
