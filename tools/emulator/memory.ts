import { RAM_START, type Model } from "./models.ts";

const CHIP_INFORMATION_START = 0x10000000;
const ROM_TABLE_START = 0xf0000000;

function viewOf(bytes: Uint8Array): DataView {
    return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The FICR and UICR pages, as they are on a board that has been started before. */
function chipInformation(model: Model, seed: number): Uint8Array {
    const bytes = new Uint8Array(0x2000).fill(0xff);
    const words = new Uint32Array(bytes.buffer);
    words.set([model.pageBytes, model.flashBytes / model.pageBytes], 0x10 / 4);
    words.set([0x12345677 + seed, 0x9abcdeef + seed], 0x60 / 4); // serial number
    // V2 resets itself until the reset pin is chosen and the NFC pins are plain GPIO.
    words.set([18, 18, 0xffffffff, 0], 0x1200 / 4);
    if (model.version === 2) words.set([0x77000, 0x7e000], 0x1014 / 4); // bootloader and its settings
    return bytes;
}

/** The board's memories. The processor works on these same bytes. */
export class Memory {
    readonly ram: Uint8Array;
    /** Everything but flash, by start address. */
    readonly writable: Map<number, Uint8Array>;

    constructor(
        model: Model,
        readonly flash: Uint8Array,
        seed: number
    ) {
        this.ram = new Uint8Array(model.ramBytes);
        this.writable = new Map([
            [RAM_START, this.ram],
            [CHIP_INFORMATION_START, chipInformation(model, seed)],
            [ROM_TABLE_START, new Uint8Array(0x1000)]
        ]);
    }

    isRam(address: number, length: number): boolean {
        return address >= RAM_START && address + length <= RAM_START + this.ram.length;
    }

    /** A live view of flash or RAM. */
    bytes(address: number, length: number): Uint8Array {
        if (this.isRam(address, length))
            return this.ram.subarray(address - RAM_START, address - RAM_START + length);
        if (address >= 0 && address + length <= this.flash.length)
            return this.flash.subarray(address, address + length);
        throw new RangeError(`The ${length} bytes at 0x${address.toString(16)} are not in flash or RAM.`);
    }

    word(address: number): number {
        return viewOf(this.bytes(address, 4)).getUint32(0, true);
    }

    setWord(address: number, value: number): void {
        viewOf(this.bytes(address, 4)).setUint32(0, value, true);
    }
}
