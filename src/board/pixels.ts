// The inner loops over a 128x64 picture: 8 pages of 128 bytes, each byte 8 stacked pixels with bit 0 on top.
// A board runs the assembly, which trusts its arguments. The simulator runs these bodies.
namespace pixelPlay.board {
    export const PICTURE_BYTES = 1024;
    /** Where `takeRun` puts its bytes in a packet. */
    export const HEADER_BYTES = 7;
    // A new transfer costs as much as this many bytes, so shorter gaps are sent along with the changes.
    const GAP_BYTES = 8;

    /** A drawing has its width and height at these places, and then its columns: each from the top, 8 dots to a byte. */
    export const WIDTH_AT = 2;
    export const HEIGHT_AT = 4;
    export const COLUMNS_AT = 8;

    /** A style is an ink, plus MIRRORED or not, plus the size less one (up to 63) and a frame (up to 255), shifted. */
    export const INK_BITS = 3;
    export const MIRRORED = 4;
    export const SIZE_SHIFT = 3;
    export const FRAME_SHIFT = 9;
    export const TOP_SHIFT = 17;

    /**
     * Paints a box that is wholly on the screen and not empty.
     * @param columns left + 256 * right, where `right` is the first column past the box
     * @param rows top + 256 * bottom, likewise
     * @param ink 0 for on, 1 for off, 2 for flip
     */
    //% shim=pixelPlay_paintBox
    export function paintBox(pixels: Buffer, columns: number, rows: number, ink: number): void {
        const top = rows & 255;
        const bottom = rows >> 8;
        for (let page = top >> 3; page << 3 < bottom; page++) {
            const rowsAbove = Math.max(0, top - (page << 3));
            const mask = (255 << rowsAbove) & ~(255 << Math.min(8, bottom - (page << 3)));
            for (let x = columns & 255; x < columns >> 8; x++)
                paintByte(pixels, (page << 7) + x, mask, ink | 0);
        }
    }

    /**
     * Paints the lit dots of a drawing, as far as they are on the screen. Further frames of the same size may follow
     * the first one's columns. A frame that is cut short paints nothing.
     * @param topAndStyle (top << TOP_SHIFT) + style
     */
    //% shim=pixelPlay_copyDots
    export function copyDots(pixels: Buffer, drawing: Buffer, left: number, topAndStyle: number): void {
        const width = drawing[WIDTH_AT];
        const height = drawing[HEIGHT_AT];
        const size = ((topAndStyle >> SIZE_SHIFT) & 63) + 1;
        const top = topAndStyle >> TOP_SHIFT;
        const columnBytes = (height + 7) >> 3;
        const first = COLUMNS_AT + ((topAndStyle >> FRAME_SHIFT) & 255) * width * columnBytes;
        if (first + width * columnBytes > drawing.length) return;
        const right = Math.min(left + width * size, 128);
        const bottom = Math.min(top + height * size, 64);
        for (let x = Math.max(left, 0); x < right; x++) {
            const column = Math.idiv(x - left, size);
            const from = first + columnBytes * (topAndStyle & MIRRORED ? width - 1 - column : column);
            for (let y = top < 0 ? 0 : top; y < bottom; y++) {
                const row = Math.idiv(y - top, size);
                if ((drawing[from + (row >> 3)] >> (row & 7)) & 1)
                    paintByte(pixels, ((y >> 3) << 7) + x, 1 << (y & 7), topAndStyle & INK_BITS);
            }
        }
    }

    function paintByte(pixels: Buffer, at: number, mask: number, ink: number): void {
        if (ink > 1) pixels[at] ^= mask;
        else if (ink === 1) pixels[at] &= ~mask;
        else pixels[at] |= mask;
    }

    /**
     * The index of the first byte that differs, or else the length of `pixels`, which must be a multiple of 4.
     * All bytes before `from` must be equal.
     */
    //% shim=pixelPlay_nextChange
    export function nextChange(pixels: Buffer, shown: Buffer, from: number): number {
        let at = from;
        while (at < pixels.length && pixels[at] === shown[at]) at++;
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
