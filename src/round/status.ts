// Keeps `screen.status` up to date, in programs that use lives, a countdown or pausing.
namespace pixelPlay.status {
    export const NOT_SHOWN = -1;

    export let lives = NOT_SHOWN;
    export let seconds = NOT_SHOWN;

    export function refresh(): void {
        let text = lives === NOT_SHOWN ? "" : "x" + lives + " ";
        if (seconds !== NOT_SHOWN) text += seconds + "s";
        screen.status = rounds.phase === rounds.Phase.Paused ? "PAUSED" : text;
    }
}
