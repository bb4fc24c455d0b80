import type { I2cBus } from "../parts/i2c-bus.ts";
import type { PinState } from "./gpio.ts";
import { I2cMaster } from "./i2c-master.ts";
import type { Peripheral } from "./peripheral.ts";

/** SCL and SDA as plain pins, by which a program frees a device that holds SDA low. */
export class I2cPins {
    private wasClockLow = false;

    constructor(
        private readonly bus: I2cBus,
        private readonly peripherals: () => Peripheral[]
    ) {}

    get isDataHeld(): boolean {
        return this.bus.holdersOfData.length > 0;
    }

    /** Told what the GPIO registers make of SCL, whenever that may have changed. */
    onClock({ direction, level }: PinState): void {
        const isTaken = this.peripherals().some((one) => one instanceof I2cMaster && one.holdsEdgePins);
        const isLow = direction === "output" && level === 0 && !isTaken;
        if (isLow && !this.wasClockLow) {
            for (const device of this.bus.holdersOfData) (device.clocksToFreeData as number)--;
        }
        this.wasClockLow = isLow;
    }
}
