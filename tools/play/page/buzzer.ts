import { recall, remember } from "./memory.ts";

const VOLUME = 0.05;
// A sudden change of level would click.
const FADE_SECONDS = 0.002;

/** Plays the program's tones as a square wave, as a gamepad's buzzer does. */
export class Buzzer {
    isMuted = recall("muted") === "true";
    private voice: { oscillator: OscillatorNode; gain: GainNode; context: AudioContext } | undefined;
    private hertz = 0;
    private isHeld = false;

    constructor() {
        // A browser starts sound only in answer to a key or a finished touch.
        for (const event of ["keydown", "pointerup"]) addEventListener(event, this.wake.bind(this));
    }

    /** 0 hertz is silence. */
    play(hertz: number): void {
        this.hertz = hertz;
        // Someone with a gamepad may never press a key.
        if (hertz > 0) this.wake();
        this.update();
    }

    /** A game that holds still in the middle of a tone must not sound it for ever. */
    hold(isHeld: boolean): void {
        this.isHeld = isHeld;
        this.update();
    }

    toggleMute(): void {
        this.isMuted = !this.isMuted;
        remember("muted", String(this.isMuted));
        this.update();
    }

    private wake(): void {
        if (!this.voice) {
            const context = new AudioContext();
            const oscillator = new OscillatorNode(context, { type: "square" });
            const gain = new GainNode(context, { gain: 0 });
            oscillator.connect(gain).connect(context.destination);
            oscillator.start();
            this.voice = { oscillator, gain, context };
        }
        if (this.voice.context.state !== "running") void this.voice.context.resume();
    }

    private update(): void {
        if (!this.voice) return;
        const { oscillator, gain, context } = this.voice;
        const isAudible = this.hertz > 0 && !this.isMuted && !this.isHeld;
        if (isAudible) oscillator.frequency.value = this.hertz;
        gain.gain.setTargetAtTime(isAudible ? VOLUME : 0, context.currentTime, FADE_SECONDS);
    }
}
