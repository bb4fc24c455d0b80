/** Reads Thumb code in a flash image. */
export class Code {
    private readonly halfwords: Uint16Array;

    constructor(flash: Uint8Array) {
        this.halfwords = new Uint16Array(flash.buffer, flash.byteOffset, flash.length / 2);
    }

    /** The address of the first match, at or after `from`, of hexadecimal halfwords in which "." is any digit. */
    find(pattern: string, from: number): number | undefined {
        const parts = pattern.split(" ");
        const values = parts.map((part) => parseInt(part.replaceAll(".", "0"), 16));
        const masks = parts.map((part) => parseInt(part.replace(/[^.]/g, "f").replaceAll(".", "0"), 16));
        const { halfwords } = this;
        for (
            let at = halfwords.indexOf(values[0], from / 2);
            at >= 0;
            at = halfwords.indexOf(values[0], at + 1)
        ) {
            if (values.every((value, index) => (halfwords[at + index] & masks[index]) === value))
                return 2 * at;
        }
        return undefined;
    }

    /** Where the BL instruction at an address goes, if there is one. */
    callTarget(address: number): number | undefined {
        const [high, low] = this.halfwords.subarray(address / 2);
        if (high >> 11 !== 0b11110 || low >> 11 !== 0b11111) return undefined;
        return address + 4 + (((high << 21) >> 9) | ((low & 0x7ff) << 1));
    }

    /** The constant that the `ldr rN, [pc, #offset]` at an address loads. */
    literal(address: number): number {
        const at = (((address + 4) & ~3) + 4 * (this.halfwords[address / 2] & 0xff)) / 2;
        return this.halfwords[at] + this.halfwords[at + 1] * 0x10000;
    }
}
