// Tones that never wait. There is one voice: a new tone replaces the last.
namespace pixelPlay.sound {
    //% whenUsed
    const part = events.on(events.TICK, endNote);
    let isOn = true;
    /** The length of the note that is playing, or 0. */
    let noteMs = 0;
    let noteEndsMs: number;
    let nextHertz: number;

    export function switchOn(on: boolean): void {
        isOn = on;
    }

    /** Plays a note, and then, unless `thenHertz` is 0, a second one of the same length. */
    export function play(hertz: number, ms: number, thenHertz: number): void {
        events.use(part);
        if (isOn === false) return;
        clock.tick();
        noteMs = ms;
        noteEndsMs = clock.nowMs + ms;
        nextHertz = thenHertz;
        pins.analogPitch(hertz, 0);
    }

    function endNote(): void {
        if (noteMs === 0) return;
        if (clock.nowMs < noteEndsMs) return;
        const hertz = nextHertz;
        nextHertz = 0;
        noteEndsMs += noteMs;
        if (hertz === 0) noteMs = 0;
        pins.analogPitch(hertz, 0);
    }
}
