// Play time since the round began, or since the program reset it.
namespace pixelPlay.watch {
    //% whenUsed
    export let zeroMs = events.on(events.RESET, reset);

    export function reset(): void {
        zeroMs = rounds.playMs;
    }
}
