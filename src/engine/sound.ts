// Tones that never wait. There is one voice: a new tone replaces the last.
namespace pixelPlay.sound {
    export let isOn = true;

    let buzzerPin: number = DigitalPin.P0;
    let inputPins = 0;
    let noteMs = 0;
    let noteEndsMs = 0;
    let nextHertz = 0;

    /** Plays a note, and then, unless `thenHertz` is 0, a second one of the same length. */
    export function play(hertz: number, ms: number, thenHertz: number): void {
        if (isOn === false) return;
        noteMs = ms;
        noteEndsMs = control.millis() + ms;
        nextHertz = thenHertz;
        clock.onTick(endNote);
        pins.analogPitch(hertz, 0);
    }

    export function useBuzzer(pin: number): void {
        buzzerPin = pin;
        pins.setAudioPin(pin);
        pins.setAudioPinEnabled((inputPins & bitOf(pin)) === 0);
    }

    /** Keeps all sound, core's music included, off a pin that has become an input. V2's speaker still plays. */
    export function avoidPin(pin: number): void {
        inputPins |= bitOf(pin);
        if (pin === buzzerPin) pins.setAudioPinEnabled(false);
    }

    function bitOf(pin: number): number {
        return 1 << (pin - DigitalPin.P0);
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
