import { GLYPH_COLUMNS, GLYPH_ROWS, OTHER_CHARACTER, loadGlyphs, type Glyph } from "./glyphs.ts";

/** Tells whether a pixel is lit. It is asked only about pixels on the screen. */
export type IsLit = (x: number, y: number) => boolean;

/** What readText gives for a cell that matches no glyph. */
export const UNREADABLE = "\u2591";

const SCREEN_WIDTH = 128;
const SCREEN_HEIGHT = 64;
const CELL_COLUMNS = GLYPH_COLUMNS + 1;
const glyphs = loadGlyphs();

/** Pixels off the screen count as dark, so a glyph matches only if all its lit pixels show. */
function showsGlyph(isLit: IsLit, glyph: Glyph, left: number, top: number, size: number): boolean {
    for (let y = top; y < top + GLYPH_ROWS * size; y++) {
        const row = glyph[Math.floor((y - top) / size)];
        for (let x = left; x < left + GLYPH_COLUMNS * size; x++) {
            const onScreen = x >= 0 && x < SCREEN_WIDTH && y >= 0 && y < SCREEN_HEIGHT;
            const expected = row[Math.floor((x - left) / size)] === "#";
            if ((onScreen && isLit(x, y)) !== expected) return false;
        }
    }
    return true;
}

/**
 * Reads `length` characters, from the cell whose top left pixel is (x, y). The box reads as
 * OTHER_CHARACTER. The gap between glyphs is not looked at.
 */
export function readText(isLit: IsLit, x: number, y: number, length: number, size = 1): string {
    return Array.from({ length }, (_, index) => {
        const left = x + index * CELL_COLUMNS * size;
        const match = [...glyphs].find(([, glyph]) => showsGlyph(isLit, glyph, left, y, size));
        return match ? match[0] : UNREADABLE;
    }).join("");
}

/** The top left pixel of the first place, in reading order, that shows `text`, even inside longer text. */
export function findText(isLit: IsLit, text: string, size = 1): { x: number; y: number } | undefined {
    if (text.trim() === "") throw new RangeError("Blank text would match any dark area.");
    const wanted = text.split("").map((character) => glyphs.get(character) ?? glyphs.get(OTHER_CHARACTER));
    for (let y = 0; y < SCREEN_HEIGHT; y++) {
        for (let x = 0; x < SCREEN_WIDTH; x++) {
            const found = wanted.every(
                (glyph, index) => glyph && showsGlyph(isLit, glyph, x + index * CELL_COLUMNS * size, y, size)
            );
            if (found) return { x, y };
        }
    }
    return undefined;
}
