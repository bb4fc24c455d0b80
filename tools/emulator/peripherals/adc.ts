import type { Pin } from "../models.ts";
import { Peripheral } from "./peripheral.ts";

const START = 0x000;
const END = 0x100;
const CONFIG = 0x504;
const RESULT = 0x508;
const CONVERSION_MS = 0.068;
const PINS_BY_INPUT: Record<number, Pin | undefined> = {
    2: "P2",
    3: "P1",
    4: "P0",
    5: "P3",
    6: "P4",
    7: "P10"
};

/** The nRF51's converter. The runtime waits for each conversion, so that time passes at once. */
export class Adc extends Peripheral {
    protected override task(offset: number): void {
        if (offset !== START) return;
        const input = 31 - Math.clz32((this.setting(CONFIG) >> 8) & 0xff);
        this.store(RESULT, this.chip.wiring.analogLevel(PINS_BY_INPUT[input], this.clock.ms));
        this.clock.stall(this.clock.toCycles(CONVERSION_MS));
        this.raise(END);
    }
}
