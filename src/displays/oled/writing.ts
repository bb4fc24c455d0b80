// Draws one line of any text that a program may write: all of Latin-1, and a box for any other character.
namespace pixelOled.writing {
    const UPPER_HALF = 128;
    const LAST_LATIN = 255;
    const SURROGATE_BITS = 0xfc00;
    const FIRST_SURROGATE = 0xd800;
    const SECOND_SURROGATE = 0xdc00;

    /** Lit letters in dark cells, up to the first line break. */
    export function draw(text: string, x: number, y: number, size: number): void {
        drawLine(text, 0, x, y, size, Ink.On);
    }

    /**
     * Draws from `start` to the next line break, and returns where that is.
     * @param ink of the letters. Their cells get the opposite, but are left alone with Flip
     */
    export function drawLine(
        text: string,
        start: number,
        x: number,
        y: number,
        size: number,
        ink: Ink
    ): number {
        const cellWidth = size * letters.CELL_COLUMNS;
        const length = text.length;
        for (; start < length; start++, x += cellWidth) {
            if (pixelPlay.wrapping.breakLength(text, start) > 0) break;
            nameIfMissing(text, start);
            if (x >= canvas.WIDTH) continue;
            if (x + cellWidth < 0) continue;
            if (ink < Ink.Flip) canvas.fill(x, y, cellWidth, size << 3, ink ^ 1);
            drawGlyph(text.charCodeAt(start), x, y, canvas.sized(size) + ink);
        }
        return start;
    }

    function drawGlyph(code: number, x: number, y: number, style: number): void {
        let glyphs = font.ASCII;
        let frame = code - font.FIRST_CHARACTER;
        if (((font.BOX_FRAME - frame) | frame) < 0) {
            frame = font.BOX_FRAME;
            // Reading past the last record gives 0.
            for (let at = 0, key = 0; (key = font.LATIN[at]) > 0; at += font.RECORD_BYTES) {
                if ((key | UPPER_HALF) !== code) continue;
                glyphs = font.LATIN.slice(at, font.RECORD_BYTES);
                frame = 0;
            }
        }
        canvas.stamp(glyphs, x, y, (frame << pixelPlay.board.FRAME_SHIFT) + style);
    }

    /** A board's strings have one byte for each character, so it would show the wrong one. */
    //% shim=TD_NOOP
    function nameIfMissing(text: string, at: number): void {
        const code = text.charCodeAt(at);
        // An emoji takes two places, and is named at the first.
        const half = code & SURROGATE_BITS;
        if (code <= LAST_LATIN || half === SECOND_SURROGATE) return;
        const character = text.substr(at, half === FIRST_SURROGATE ? 2 : 1);
        pixelPlay.board.warn(
            "A micro:bit cannot write " + character + " on the OLED. Use another character."
        );
    }
}
