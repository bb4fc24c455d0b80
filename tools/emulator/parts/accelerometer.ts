import type { Clock } from "../processor/clock.ts";
import { RegisterDevice } from "./i2c-devices.ts";
import type { Wiring } from "./wiring.ts";

const ADDRESS = 0x19;
const WHO_AM_I = 0x0f;
const IDENTITY = 0x33;
const RATE_CONTROL = 0x20;
const SCALE_CONTROL = 0x23;
const STATUS = 0x27;
const DATA_READY = 0x08;
const SAMPLE = 0x28;
const AUTO_INCREMENT = 0x80;
const SAMPLE_HERTZ = [0, 1, 10, 25, 50, 100, 200, 400, 1620, 1344];

/** The accelerometer half of the LSM303AGR, fitted to V1.5 and V2. */
export class Accelerometer extends RegisterDevice {
    private lastSampleRead = -1;

    constructor(
        private readonly clock: Clock,
        private readonly wiring: Wiring
    ) {
        super(ADDRESS);
        this.registers[WHO_AM_I] = IDENTITY;
    }

    /** The state of its interrupt line. */
    get hasNewSample(): boolean {
        return this.registers[RATE_CONTROL] >> 4 !== 0 && this.sampleNumber !== this.lastSampleRead;
    }

    override write(bytes: Uint8Array): void {
        super.write(bytes.map((byte, index) => (index === 0 ? byte & ~AUTO_INCREMENT : byte)));
        this.registers[STATUS] = this.hasNewSample ? DATA_READY : 0;
        if (this.selected === SAMPLE) this.takeSample();
    }

    private get sampleNumber(): number {
        return Math.floor((this.clock.ms * SAMPLE_HERTZ[this.registers[RATE_CONTROL] >> 4]) / 1000);
    }

    private takeSample(): void {
        const { x, y, z } = this.wiring.tilt;
        const countsPerUnit = 16 >> ((this.registers[SCALE_CONTROL] >> 4) & 3);
        // The chip is on the back of the board, and turned.
        const counts = [x, -y, z].map((value) => Math.max(-0x8000, Math.min(0x7fff, value * countsPerUnit)));
        new Int16Array(this.registers.buffer, SAMPLE, 3).set(counts);
        this.lastSampleRead = this.sampleNumber;
    }
}
