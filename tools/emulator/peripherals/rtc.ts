import { Counter } from "./counter.ts";

const CLEAR = 0x008;
const COUNTER = 0x504;
const PRESCALER = 0x508;
const BASE_HERTZ = 32768;

/** The real-time counter, without its tick and overflow events: both runtimes keep time with a TIMER. */
export class Rtc extends Counter {
    protected readonly span = 2 ** 24;

    override read(offset: number): number {
        return offset === COUNTER ? this.count : super.read(offset);
    }

    protected get cyclesPerTick(): number {
        return (this.clock.hertz / BASE_HERTZ) * (this.setting(PRESCALER) + 1);
    }

    protected override task(offset: number): void {
        if (offset === CLEAR) this.clear();
        else super.task(offset);
    }
}
