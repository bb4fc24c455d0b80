// The inner loops over a 128x64 picture: 8 pages of 128 bytes, each byte 8 stacked pixels with bit 0 on top.
// A board runs the assembly, which checks nothing: callers clip first. The simulator runs these bodies.
namespace pixelPlay.board {
    export const PICTURE_BYTES = 1024;
    /** Where `takeRun` puts its bytes in a packet. */
    export const HEADER_BYTES = 7;
    // A new transfer costs as much as this many bytes, so shorter gaps are sent along with the changes.
    const GAP_BYTES = 8;

    /**
     * Paints a box that is wholly on the screen and not empty.
     * @param columns left + 256 * width
     * @param rows top + 256 * height
     * @param ink 0 for on, 1 for off, 2 for flip
     */
    //% shim=pixelPlay_paintBox
    export function paintBox(pixels: Buffer, columns: number, rows: number, ink: number): void {
        const top = rows & 255;
        const bottom = top + (rows >> 8);
        for (let page = top >> 3; page << 3 < bottom; page++) {
            const rowsAbove = Math.max(0, top - (page << 3));
            const mask = (255 << rowsAbove) & ~(255 << Math.min(8, bottom - (page << 3)));
            const first = (page << 7) + (columns & 255);
            for (let at = first; at < first + (columns >> 8); at++) {
                if ((ink | 0) > 1) pixels[at] ^= mask;
                else if ((ink | 0) === 1) pixels[at] &= ~mask;
                else pixels[at] |= mask;
            }
        }
    }

    /** The index of the first byte that differs, or PICTURE_BYTES. All bytes before `from` must be equal. */
    //% shim=pixelPlay_nextChange
    export function nextChange(pixels: Buffer, shown: Buffer, from: number): number {
        let at = from;
        while (at < PICTURE_BYTES && pixels[at] === shown[at]) at++;
        return at;
    }

    /**
     * Copies the run of changes that starts at `first` into `shown` and into the packet, and returns its length.
     * A run ends with its page, or before a long gap.
     */
    //% shim=pixelPlay_takeRun
    export function takeRun(pixels: Buffer, shown: Buffer, packet: Buffer, first: number): number {
        const columnsLeft = 128 - (first & 127);
        let length = 0;
        for (let taken = 0; taken < columnsLeft && taken - length < GAP_BYTES; taken++) {
            const byte = pixels[first + taken];
            if (byte !== shown[first + taken]) length = taken + 1;
            shown[first + taken] = byte;
            packet[HEADER_BYTES + taken] = byte;
        }
        return length;
    }
}
