import type { Pin } from "../models.ts";
import { NEVER, Peripheral } from "./peripheral.ts";

const START = 0x000;
const STOP = 0x008;
const CALIBRATEOFFSET = 0x00c;
const STARTED = 0x100;
const END = 0x104;
const CALIBRATEDONE = 0x110;
const STOPPED = 0x114;
const CHANNEL_INPUTS = Array.from({ length: 8 }, (_, channel) => 0x510 + 16 * channel);
const RESULT_PTR = 0x62c;
const RESULT_MAXCNT = 0x630;
const RESULT_AMOUNT = 0x634;

const SCANS_PER_MS = 11;
const REFRESH_MS = 0.25;
/** Samples have 14 bits, and `analogReadPin` keeps 10. */
const SAMPLE_SCALE = 16;
const PINS_BY_INPUT: Record<number, Pin | undefined> = {
    1: "P0",
    2: "P1",
    3: "P2",
    5: "P4",
    7: "P10",
    8: "P3"
};

/** The nRF52's converter as the runtime wires it: a timer scans the inputs into a buffer, which restarts when full. */
export class Saadc extends Peripheral {
    private buffer: Uint8Array = new Uint8Array();
    private startedAt = 0;
    private filled = 0;

    protected override task(offset: number): void {
        if (offset === START) this.start(this.clock.now);
        else if (offset === CALIBRATEOFFSET) this.raise(CALIBRATEDONE);
        else if (offset === STOP) {
            if (this.due !== NEVER) this.raise(END);
            this.due = NEVER;
            this.raise(STOPPED);
        }
    }

    protected override fire(at: number): void {
        const scan = this.scan(this.clock.toMs(at));
        const scans = Math.floor(this.clock.toMs(at - this.startedAt) * SCANS_PER_MS);
        const count = Math.min(this.buffer.length / 2, scans * scan.length);
        for (; this.filled < count; this.filled++) {
            const sample = scan[this.filled % scan.length];
            this.buffer[2 * this.filled] = sample;
            this.buffer[2 * this.filled + 1] = sample >> 8;
        }
        this.store(RESULT_AMOUNT, count);
        this.due = at + this.clock.toCycles(REFRESH_MS);
        if (2 * count < this.buffer.length) return;
        this.raise(END);
        this.start(at);
    }

    private scan(ms: number): number[] {
        const inputs = CHANNEL_INPUTS.map((offset) => this.setting(offset)).filter((input) => input !== 0);
        if (inputs.length === 0) return [0];
        return inputs.map((input) => this.chip.wiring.analogLevel(PINS_BY_INPUT[input], ms) * SAMPLE_SCALE);
    }

    private start(at: number): void {
        this.buffer = this.dmaBuffer(this.setting(RESULT_PTR), 2 * this.setting(RESULT_MAXCNT));
        this.startedAt = at;
        this.filled = 0;
        this.due = at + this.clock.toCycles(REFRESH_MS);
        this.raise(STARTED);
    }
}
