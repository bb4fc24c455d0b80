/** Something on an I2C bus. `Panel` is one. */
export interface I2cDevice {
    readonly address: number;
    plugged: boolean;
    /** When true, it acknowledges its address but no byte written to it. */
    readonly refusesData?: boolean;
    /** While above 0, it holds SDA low. Each pulse that the chip gives SCL as a plain pin counts it down. */
    clocksToFreeData?: number;
    /** Wires that are too long: above `hertz`, it takes only so many bytes of a transfer. 0 refuses the address. */
    slowWires?: { hertz: number; goodBytes: number };
    /** Receives the acknowledged bytes of a write when that ends. */
    write(bytes: Uint8Array): void;
    /** The first `count` bytes of a read. It is asked again, with a higher count, for each byte. */
    read(count: number): ArrayLike<number>;
}

/** A chip like most sensors: the first byte of a write selects a register, and the rest are stored from there. */
export class RegisterDevice implements I2cDevice {
    plugged = true;
    refusesData = false;
    readonly registers = new Uint8Array(256);
    protected selected = 0;

    constructor(readonly address: number) {}

    write(bytes: Uint8Array): void {
        if (bytes.length === 0) return;
        this.selected = bytes[0];
        bytes.subarray(1).forEach((byte, index) => (this.registers[(this.selected + index) & 0xff] = byte));
    }

    read(count: number): Uint8Array {
        return new Uint8Array(count).map((_, index) => this.registers[(this.selected + index) & 0xff]);
    }
}

/** A device that answers to its address and then refuses every byte. */
export function refusingDevice(address: number): I2cDevice {
    return Object.assign(new RegisterDevice(address), { refusesData: true });
}
