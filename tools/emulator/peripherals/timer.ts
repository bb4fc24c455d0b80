import { Counter, FIRST_CC, START, STOP } from "./counter.ts";

const CLEAR = 0x00c;
const SHUTDOWN = 0x010;
const FIRST_CAPTURE = 0x040;
const BITMODE = 0x508;
const PRESCALER = 0x510;
const BASE_HERTZ = 16_000_000;
const SPANS = [2 ** 16, 2 ** 8, 2 ** 24, 2 ** 32];

export class Timer extends Counter {
    onStart?: () => void;

    get ticksPerSecond(): number {
        return BASE_HERTZ / (1 << this.setting(PRESCALER));
    }

    protected get cyclesPerTick(): number {
        return this.clock.hertz / this.ticksPerSecond;
    }

    protected get span(): number {
        return SPANS[this.setting(BITMODE) & 3];
    }

    protected override task(offset: number): void {
        if (offset >= FIRST_CAPTURE) this.store(FIRST_CC + offset - FIRST_CAPTURE, this.count);
        else if (offset === CLEAR) this.clear();
        else super.task(offset === SHUTDOWN ? STOP : offset);
        if (offset === START) this.onStart?.();
    }
}
