// The few words that a display may show beside the field.
namespace pixelPlay.status {
    /** What a game has put first. */
    let label = "";
    let words: string;

    //% whenUsed
    export const livesPart = events.on(events.STATUS, () => {
        words += "x" + lifeCount.left + " ";
    });

    //% whenUsed
    export const timePart = events.on(events.STATUS, () => {
        const seconds = timeLimit.secondsLeft();
        if (seconds !== timeLimit.STOPPED) words += seconds + "s";
    });

    export function setLabel(text: string): void {
        label = text;
    }

    export function text(): string {
        if (rounds.phase === rounds.Phase.Paused) return "PAUSED";
        words = label;
        events.signal(events.STATUS);
        return words;
    }
}
