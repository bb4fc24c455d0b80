import type { I2cDevice } from "./i2c-devices.ts";
import type { Wiring } from "./wiring.ts";

export interface Transfer {
    startMs: number;
    endMs: number;
    address: number;
    /** The bytes that the device took or gave, without the address. */
    bytes: Uint8Array;
    hertz: number;
    isRead: boolean;
    /** False when the address or a byte was refused. */
    acknowledged: boolean;
}

/** One transfer in progress, from START to STOP. */
export class Conversation {
    acknowledged = true;

    private readonly bytes: number[] = [];

    constructor(
        private readonly bus: I2cBus,
        private readonly device: I2cDevice | undefined,
        readonly header: Pick<Transfer, "startMs" | "address" | "hertz" | "isRead">
    ) {}

    get byteCount(): number {
        return this.bytes.length;
    }

    /** Whether a device answers to the address. */
    greet(): boolean {
        const wires = this.device?.slowWires;
        const isGarbled = wires && this.header.hertz > wires.hertz && this.bytes.length >= wires.goodBytes;
        return (this.acknowledged &&= this.device?.plugged === true && !isGarbled);
    }

    /** Whether the device takes the byte. */
    send(byte: number): boolean {
        const cable = this.bus.wiring?.looseCable;
        this.acknowledged = this.greet() && !this.device?.refusesData;
        if (!this.acknowledged) return false;
        this.bytes.push(byte);
        if (cable && cable.device === this.device && --cable.bytesLeft === 0) cable.device.plugged = false;
        return true;
    }

    /** With nothing to pull it low, the data line reads as ones. */
    receive(): number {
        const count = this.bytes.length;
        this.bytes.push(this.device?.plugged ? this.device.read(count + 1)[count] : 0xff);
        return this.bytes[count];
    }

    end(endMs: number): void {
        const bytes = Uint8Array.from(this.bytes);
        if (!this.header.isRead && bytes.length > 0) this.device?.write(bytes);
        this.bus.transfers?.push({ ...this.header, endMs, bytes, acknowledged: this.acknowledged });
    }
}

/** A pair of I2C wires. Only the pair on the edge connector has `wiring` and a log of `transfers`. */
export class I2cBus {
    constructor(
        private readonly onBoard: I2cDevice[],
        readonly wiring?: Wiring,
        readonly transfers?: Transfer[]
    ) {}

    get isStuck(): boolean {
        return (this.wiring?.isBusStuck ?? false) || this.holdersOfData.length > 0;
    }

    /** The devices that hold SDA low until they get more clocks. */
    get holdersOfData(): I2cDevice[] {
        return (
            this.wiring?.devices.filter(({ plugged, clocksToFreeData }) => plugged && clocksToFreeData) ?? []
        );
    }

    begin(header: Conversation["header"]): Conversation {
        const devices = [...this.onBoard, ...(this.wiring?.devices ?? [])];
        const device = devices.find(({ address, plugged }) => plugged && address === header.address);
        return new Conversation(this, device, header);
    }
}
