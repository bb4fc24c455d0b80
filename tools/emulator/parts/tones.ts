import type { Pin } from "../models.ts";

export interface ToneOutput {
    /** Missing when only the V2 speaker plays. */
    pin?: Pin;
    speaker: boolean;
}

export interface Tone extends ToneOutput {
    hertz: number;
    startMs: number;
    /** Missing while the tone sounds. */
    endMs?: number;
}

/** One source of sound, which plays one tone at a time and adds each to a log. */
export class Voice {
    private tone?: Tone;

    constructor(private readonly log: Tone[]) {}

    play(output: ToneOutput, hertz: number, ms: number): void {
        if (this.tone?.hertz === hertz && this.isOn(output)) return;
        this.stop(ms);
        this.tone = { ...output, hertz, startMs: ms };
        this.log.push(this.tone);
    }

    isOn({ pin, speaker }: ToneOutput): boolean {
        return this.tone?.speaker === speaker && this.tone.pin === pin;
    }

    /** Improves the estimate of the tone that is playing. */
    refine(hertz: number): void {
        if (this.tone) this.tone.hertz = hertz;
    }

    stop(ms: number): void {
        if (!this.tone) return;
        this.tone.endMs = ms;
        // The runtimes pass through the previous pitch for less than a period, which nobody hears.
        const periods = ((ms - this.tone.startMs) * this.tone.hertz) / 1000;
        if (periods < 1 && this.log.at(-1) === this.tone) this.log.pop();
        this.tone = undefined;
    }
}

/** A smaller step between samples is not an edge. */
const QUIET_STEP = 8;
/** Half a period of the lowest audible tone. */
const SILENCE_MS = 25;
const PERIOD_TOLERANCE_SAMPLES = 1.5;
/** Equal periods that make a tone. The odd period where two tones meet is not one. */
const PERIODS_TO_RECOGNISE = 2;

/** Finds square waves in a stream of samples, from the times of their rising edges. */
export class ToneFinder {
    private previous = 0;
    private firstEdgeMs = 0;
    private lastEdgeMs = -Infinity;
    private lastChangeMs = 0;
    private periods = 0;

    constructor(private readonly voice: Voice) {}

    hear(samples: Uint16Array, startMs: number, sampleMs: number, output: ToneOutput): void {
        for (let index = 0; index < samples.length; index++) {
            const step = samples[index] - this.previous;
            this.previous = samples[index];
            if (Math.abs(step) <= QUIET_STEP) continue;
            if (step > 0) this.onRisingEdge(startMs + index * sampleMs, sampleMs, output);
            this.lastChangeMs = startMs + index * sampleMs;
        }
        if (startMs + samples.length * sampleMs - this.lastChangeMs > SILENCE_MS)
            this.voice.stop(this.lastChangeMs);
    }

    private get meanPeriodMs(): number {
        return (this.lastEdgeMs - this.firstEdgeMs) / this.periods;
    }

    private onRisingEdge(ms: number, sampleMs: number, output: ToneOutput): void {
        const errorMs = Math.abs(ms - this.lastEdgeMs - this.meanPeriodMs);
        const moved = this.periods >= PERIODS_TO_RECOGNISE && !this.voice.isOn(output);
        if (moved || !(errorMs <= PERIOD_TOLERANCE_SAMPLES * sampleMs)) {
            this.voice.stop(this.lastChangeMs);
            this.firstEdgeMs = this.lastEdgeMs;
            this.periods = 0;
        }
        this.lastEdgeMs = ms;
        this.periods++;
        const hertz = 1000 / this.meanPeriodMs;
        if (this.periods === PERIODS_TO_RECOGNISE) this.voice.play(output, hertz, this.firstEdgeMs);
        else this.voice.refine(hertz);
    }
}
