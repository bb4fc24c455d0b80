// Opaque text, in cells of 6x8 dots.
namespace pixelOled.letters {
    export const MAX_SIZE = 8;
    const GLYPH_COLUMNS = 5;
    const FIRST_CHARACTER = 32;
    const BOX_GLYPH = 95;

    export function widthOf(text: string, size: number): number {
        return text.length * 6 * size;
    }

    export function draw(text: string, x: number, y: number, size: number): void {
        const height = size << 3;
        if (y <= -height) return;
        if (y >= canvas.HEIGHT) return;
        canvas.fill(x, y, widthOf(text, size), height, Ink.Off);
        const cellWidth = widthOf(" ", size);
        const length = text.length;
        let index = x < 0 ? Math.idiv(-x, cellWidth) : 0;
        for (x += Math.imul(index, cellWidth); index < length; index++, x += cellWidth) {
            if (x >= canvas.WIDTH) return;
            let glyph = text.charCodeAt(index) - FIRST_CHARACTER;
            if ((glyph | (BOX_GLYPH - glyph)) < 0) glyph = BOX_GLYPH;
            const from = (glyph << 2) + glyph;
            if (size === 1) stamp(from, x, y);
            else
                for (let i = 0; i < GLYPH_COLUMNS; i++)
                    canvas.dotColumn(x + i * size, y, font.COLUMNS[from + i], size, Ink.On);
        }
    }

    export function drawCentred(text: string, y: number, size: number): void {
        draw(text, (canvas.WIDTH - widthOf(text, size)) >> 1, y, size);
    }

    /** At size 1 a glyph's columns go straight into the picture's bytes: into one page, or across two. */
    function stamp(from: number, x: number, y: number): void {
        const pixels = display.pixels;
        const shift = y & 7;
        const pageStart = (y >> 3) << 7;
        const end = pageStart + Math.min(x + GLYPH_COLUMNS, canvas.WIDTH);
        if (x < 0) {
            from -= x;
            x = 0;
        }
        for (let at = pageStart + x; at < end; at++, from++) {
            const dots = font.COLUMNS[from] << shift;
            if (at >= 0) pixels[at] = pixels[at] | dots;
            if (dots < 256) continue;
            const below = at + canvas.WIDTH;
            if (below < pixelPlay.board.PICTURE_BYTES) pixels[below] = pixels[below] | (dots >> 8);
        }
    }
}
