import { Peripheral } from "./peripheral.ts";

const HFCLKSTART = 0x000;
const LFCLKSTART = 0x008;
const HFCLKSTARTED = 0x100;
const LFCLKSTARTED = 0x104;
const RESETREAS = 0x400;
const HFCLKSTAT = 0x40c;
const LFCLKSTAT = 0x418;
const RESET_BY_PIN = 1;
const CRYSTAL_RUNNING = 0x10001;

/** CLOCK and POWER, which share an address. The oscillators start at once. */
export class Oscillators extends Peripheral {
    override read(offset: number): number {
        if (offset === RESETREAS) return RESET_BY_PIN;
        return offset === HFCLKSTAT || offset === LFCLKSTAT ? CRYSTAL_RUNNING : super.read(offset);
    }

    protected override task(offset: number): void {
        if (offset === HFCLKSTART) this.raise(HFCLKSTARTED);
        else if (offset === LFCLKSTART) this.raise(LFCLKSTARTED);
    }
}
