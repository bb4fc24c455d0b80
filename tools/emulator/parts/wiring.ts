import type { Pin } from "../models.ts";
import type { I2cDevice } from "./i2c-devices.ts";
import type { Ws2812Line } from "./ws2812.ts";

export type Level = 0 | 1;
/** 0 to 1023, or a function from board time in milliseconds to that. */
export type AnalogSource = number | ((ms: number) => number);

/** Thousandths of gravity, as `input.acceleration` reports them. */
export interface Tilt {
    x: number;
    y: number;
    z: number;
}

const PULLED_UP_ON_THE_BOARD: Pin[] = ["A", "B", "P19", "P20"];
const ANALOG_MAXIMUM = 1023;

/** The world outside the board, which a power cycle does not change. */
export class Wiring {
    readonly held = new Map<Pin, Level>();
    readonly analog = new Map<Pin, AnalogSource>();
    tilt: Tilt = { x: 0, y: 0, z: -1024 };
    /** A cable that will come out once its device has taken this many more bytes. */
    looseCable?: { device: I2cDevice; bytesLeft: number };
    /** The data line of a matrix of coloured pixels. */
    pixelLine?: Ws2812Line;

    constructor(readonly devices: I2cDevice[]) {}

    /** The level that something outside the chip gives a pin, if anything does. */
    level(pin: Pin): Level | undefined {
        return this.held.get(pin) ?? (PULLED_UP_ON_THE_BOARD.includes(pin) ? 1 : undefined);
    }

    analogLevel(pin: Pin | undefined, ms: number): number {
        const source = (pin && this.analog.get(pin)) ?? 0;
        const level = typeof source === "number" ? source : source(ms);
        return Math.max(0, Math.min(ANALOG_MAXIMUM, Math.round(level)));
    }

    get isBusStuck(): boolean {
        return this.held.get("P19") === 0 || this.held.get("P20") === 0;
    }
}
