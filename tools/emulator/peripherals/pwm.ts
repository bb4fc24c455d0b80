import { pinAt } from "../models.ts";
import { ToneFinder, Voice, type Tone, type ToneOutput } from "../parts/tones.ts";
import { NEVER, Peripheral, SHORTS, type Chip } from "./peripheral.ts";

const STOP = 0x004;
const SEQSTART = [0x008, 0x00c];
const STOPPED = 0x104;
const SEQSTARTED = [0x108, 0x10c];
const SEQEND = [0x110, 0x114];
const LOOPSDONE = 0x11c;
const LOOPSDONE_SEQSTART0 = 4;
const COUNTERTOP = 0x508;
const PRESCALER = 0x50c;
const DECODER = 0x510;
const LOOP = 0x514;
const SEQ_PTR = [0x520, 0x540];
const SEQ_CNT = [0x524, 0x544];
const PSEL_OUT = [0x560, 0x564, 0x568, 0x56c];

const BASE_HERTZ = 16_000_000;
const SHORTEST_PERIOD_CYCLES = 64;
const VALUES_PER_PERIOD = [1, 2, 4, 4];
const DUTY_MASK = 0x7fff;
const SPEAKER_GPIO = 0;
const DISCONNECTED = 0xffffffff;
/** The mixer's periods are this short, and carry audio samples. NeoPixel data has far shorter ones. */
const AUDIO_HERTZ = { lowest: 20_000, highest: 100_000 };

/** The nRF52's pulse generator, which plays sequences of duty values from RAM. */
export class Pwm extends Peripheral {
    private sequence = 0;
    private duties: Uint16Array = new Uint16Array();
    private readonly voices: Voice[];
    private readonly toneFinder: ToneFinder;

    constructor(chip: Chip, tones: Tone[]) {
        super(chip);
        this.voices = PSEL_OUT.map(() => new Voice(tones));
        this.toneFinder = new ToneFinder(new Voice(tones));
        for (const offset of PSEL_OUT) this.store(offset, DISCONNECTED);
    }

    override write(offset: number, value: number): void {
        super.write(offset, value);
        if (PSEL_OUT.includes(offset)) this.updateSteadyWaves();
    }

    protected override task(offset: number): void {
        if (SEQSTART.includes(offset)) this.play(SEQSTART.indexOf(offset), this.clock.now);
        else if (offset === STOP) {
            this.due = NEVER;
            this.duties = new Uint16Array();
            this.updateSteadyWaves();
            this.raise(STOPPED);
        }
    }

    protected override fire(at: number): void {
        this.raise(SEQEND[this.sequence]);
        if (this.setting(LOOP) === 0) return;
        if (this.sequence === 0) {
            this.play(1, at);
            return;
        }
        this.raise(LOOPSDONE);
        if (this.setting(SHORTS) & LOOPSDONE_SEQSTART0) this.play(0, at);
    }

    private get hertz(): number {
        return BASE_HERTZ / (this.setting(COUNTERTOP) << this.setting(PRESCALER));
    }

    private play(sequence: number, at: number): void {
        this.sequence = sequence;
        this.raise(SEQSTARTED[sequence]);
        const bytes = this.dmaBuffer(this.setting(SEQ_PTR[sequence]), 2 * this.setting(SEQ_CNT[sequence]));
        const values = new Uint16Array(bytes.slice().buffer);
        const periods = Math.floor(values.length / VALUES_PER_PERIOD[this.setting(DECODER) & 3]);
        const periodCycles = Math.max(SHORTEST_PERIOD_CYCLES, Math.round(this.clock.hertz / this.hertz));
        this.due = at + Math.max(1, periods) * periodCycles;
        if (this.hertz < AUDIO_HERTZ.lowest) {
            this.duties = values;
            this.updateSteadyWaves();
        } else if (this.hertz < AUDIO_HERTZ.highest) {
            this.toneFinder.hear(values, this.clock.toMs(at), 1000 / this.hertz, this.outputOf(PSEL_OUT));
        }
    }

    /** Without the mixer, each channel repeats one pulse, whose rate is the tone. */
    private updateSteadyWaves(): void {
        this.voices.forEach((voice, channel) => {
            const output = this.outputOf([PSEL_OUT[channel]]);
            const duty = (this.duties.at(channel) ?? 0) & DUTY_MASK;
            const isWave = duty > 0 && duty < this.setting(COUNTERTOP);
            if (isWave && (output.pin || output.speaker)) voice.play(output, this.hertz, this.clock.ms);
            else voice.stop(this.clock.ms);
        });
    }

    private outputOf(selectors: number[]): ToneOutput {
        const gpios = selectors.map((offset) => this.setting(offset));
        const pin = gpios.map((gpio) => pinAt(this.chip.model, gpio)).find(Boolean);
        return { pin, speaker: gpios.includes(SPEAKER_GPIO) };
    }
}
