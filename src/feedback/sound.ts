// Tones that never wait. There is one voice: a new tone replaces the last.
namespace pixelPlay.sound {
    //% whenUsed
    const part = events.on(events.TICK, endNote);
    /** What is sounding now, or 0. */
    export let hertz = 0;
    let isOn = true;
    let noteMs: number;
    let noteEndsMs: number;
    let nextHertz: number;

    export function switchOn(on: boolean): void {
        isOn = on;
    }

    /** Plays a note, and then, unless `thenHertz` is 0, a second one of the same length. */
    export function play(firstHertz: number, ms: number, thenHertz: number): void {
        events.use(part);
        if (isOn === false) return;
        clock.tick();
        noteMs = ms;
        noteEndsMs = clock.nowMs + ms;
        nextHertz = thenHertz;
        pins.analogPitch((hertz = firstHertz), 0);
    }

    function endNote(): void {
        if (hertz === 0) return;
        if (clock.nowMs < noteEndsMs) return;
        hertz = nextHertz;
        nextHertz = 0;
        noteEndsMs += noteMs;
        pins.analogPitch(hertz, 0);
    }
}
