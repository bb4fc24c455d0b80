import { pinAt } from "../models.ts";
import { Voice, type Tone } from "../parts/tones.ts";
import { Peripheral, type Chip } from "./peripheral.ts";
import type { Timer } from "./timer.ts";

const CONFIG = [0x510, 0x514, 0x518];
const MODE_AND_POLARITY = 0x30003;
const TOGGLE_TASK = 0x30003;
const PERIOD_CHANNEL = 3;

/** V1 has no pulse generator. Its runtime has a timer toggle up to three pins through these channels. */
export class Gpiote extends Peripheral {
    private readonly voices: Voice[];

    constructor(
        chip: Chip,
        private readonly timer: Timer,
        tones: Tone[]
    ) {
        super(chip);
        this.voices = CONFIG.map(() => new Voice(tones));
        // The runtime restarts the timer once it has loaded a new period and pulse width.
        timer.onStart = (): void => {
            CONFIG.forEach((_, channel) => {
                this.updateWave(channel);
            });
        };
    }

    override write(offset: number, value: number): void {
        super.write(offset, value);
        const channel = CONFIG.indexOf(offset);
        if (channel >= 0) this.updateWave(channel);
    }

    private updateWave(channel: number): void {
        const config = this.setting(CONFIG[channel]);
        const pin = pinAt(this.chip.model, (config >> 8) & 31);
        const period = this.timer.compare(PERIOD_CHANNEL);
        const voice = this.voices[channel];
        if (pin && (config & MODE_AND_POLARITY) === TOGGLE_TASK && this.timer.compare(channel) < period) {
            voice.play({ pin, speaker: false }, this.timer.ticksPerSecond / period, this.clock.ms);
        } else voice.stop(this.clock.ms);
    }
}
