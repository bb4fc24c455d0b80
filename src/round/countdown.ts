// The countdown. One that "on start" begins is begun again in every round.
namespace pixelPlay.countdown {
    const MAX_MS = 86400000;
    const STOPPED = -1;

    export let hasHandler = false;
    //% whenUsed
    let endsMs = events.on(events.TURN, countDown) + events.on(events.RESET, restart) + STOPPED;
    let everyRoundMs = STOPPED;

    export function start(seconds: number): void {
        const ms = numbers.within(0, MAX_MS, seconds * 1000);
        if (rounds.serial === 0) everyRoundMs = ms;
        endsMs = rounds.playMs + ms;
    }

    function restart(): void {
        endsMs = everyRoundMs === STOPPED ? STOPPED : rounds.playMs + everyRoundMs;
        show(status.NOT_SHOWN);
    }

    function countDown(): void {
        if (endsMs === STOPPED) return;
        if (rounds.phase !== rounds.Phase.Playing) return;
        const leftMs = endsMs - rounds.playMs;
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
