// Draws one line of any text that a program may write: all of Latin-1, and a box for any other character.
namespace pixelOled.writing {
    const UPPER_HALF = 128;
    const LAST_LATIN = 255;
    const SURROGATE_BITS = 0xfc00;
    const FIRST_SURROGATE = 0xd800;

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
        const end = pixelPlay.wrapping.findBreak(text, start);
        const style = canvas.sized(size) + ink;
        nameMissingCharacters(text.substr(start, end - start));
        if (ink < Ink.Flip) canvas.fill(x, y, (end - start) * cellWidth, size << 3, ink ^ 1);
        for (; start < end; start++, x += cellWidth) {
            if (x >= canvas.WIDTH) break;
            if (x + cellWidth > 0) drawGlyph(text.charCodeAt(start), x, y, style);
        }
        return end;
    }

    function drawGlyph(code: number, x: number, y: number, style: number): void {
        let glyphs = font.ASCII;
        let frame = code - font.FIRST_CHARACTER;
        if (((font.BOX_FRAME - frame) | frame) < 0) {
            frame = font.BOX_FRAME;
            // Reading past the last record gives 0.
            for (let at = 0, key: number; (key = font.LATIN[at]) > 0; at += font.RECORD_BYTES) {
                if ((key | UPPER_HALF) !== code) continue;
                glyphs = font.LATIN.slice(at, font.RECORD_BYTES);
                frame = 0;
            }
        }
        canvas.stamp(glyphs, x, y, (frame << pixelPlay.board.FRAME_SHIFT) + style);
    }

    /** A board's strings have one byte for each character, so it would show the wrong one. */
    //% shim=TD_NOOP
    function nameMissingCharacters(text: string): void {
        for (let at = 0; at < text.length; at++) {
            const code = text.charCodeAt(at);
            if (code <= LAST_LATIN) continue;
            // An emoji takes two places.
            const character = text.substr(at, (code & SURROGATE_BITS) === FIRST_SURROGATE ? 2 : 1);
            at += character.length - 1;
            pixelPlay.board.warn(
                "A micro:bit cannot write " + character + " on the OLED. Use another character."
            );
        }
    }
}
