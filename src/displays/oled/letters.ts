// Opaque text, in cells of 6x8 dots.
namespace pixelOled.letters {
    export const MAX_SIZE = 8;
    const CELL_COLUMNS = 6;
    const HALF_CELL_COLUMNS = CELL_COLUMNS / 2;
    const MIDDLE = canvas.WIDTH / 2;
    const GLYPH_COLUMNS = 5;
    const LAST_WHOLE_X = canvas.WIDTH - GLYPH_COLUMNS;
    const LAST_WHOLE_Y = canvas.HEIGHT - 8;
    const FIRST_CHARACTER = 32;
    const BOX_GLYPH = 95;

    export function draw(text: string, x: number, y: number, size: number): void {
        if (text) {
            const cellWidth = size * CELL_COLUMNS;
            const length = text.length;
            canvas.fill(x, y, length * cellWidth, size << 3, Ink.Off);
            let index = Math.max(Math.idiv(-x, cellWidth), 0);
            for (x = index * cellWidth + x; index < length; index++) {
                if (x >= canvas.WIDTH) return;
                drawGlyph(text.charCodeAt(index) - FIRST_CHARACTER, x, y, size);
                x += cellWidth;
            }
        }
    }

    export function drawCentred(text: string, y: number, size: number): void {
        draw(text, MIDDLE - text.length * size * HALF_CELL_COLUMNS, y, size);
    }

    function drawGlyph(glyph: number, x: number, y: number, size: number): void {
        if (((BOX_GLYPH - glyph) | glyph) < 0) glyph = BOX_GLYPH;
        let from = (glyph << 2) + glyph;
        const end = from + GLYPH_COLUMNS;
        const spareColumns = LAST_WHOLE_X - x;
        const spareRows = LAST_WHOLE_Y - y;
        if (((1 - size) | spareColumns | spareRows | x | y) < 0) {
            for (; from < end; from++, x += size) canvas.dotColumn(x, y, font.COLUMNS[from], size, Ink.On);
            return;
        }
        // A small glyph that is wholly on the screen goes straight into the bytes of one page, or of two.
        const shift = y & 7;
        for (let at = ((y >> 3) << 7) + x; from < end; from++, at++) {
            const dots = font.COLUMNS[from] << shift;
            addDots(at, dots);
            if (dots > 255) addDots(at + canvas.WIDTH, dots >> 8);
        }
    }

    function addDots(at: number, dots: number): void {
        const pixels = display.pixels;
        pixels[at] = pixels[at] | dots;
    }
}
