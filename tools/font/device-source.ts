import { GLYPH_COLUMNS, GLYPH_ROWS, type Glyph } from "./glyphs.ts";

export const DEVICE_SOURCE_FILE = new URL("../../src/displays/oled/font.ts", import.meta.url);

const GLYPHS_PER_LINE = 8;
/** What follows the first two bytes in the header of a drawing. */
const SIZE_AS_HEX = Buffer.from([GLYPH_COLUMNS, 0, GLYPH_ROWS, 0, 0, 0]).toString("hex");

function columnsAsHex(glyph: Glyph): string {
    const columns = Array.from({ length: GLYPH_COLUMNS }, (_, x) =>
        glyph.reduce((bits, row, y) => (row[x] === "#" ? bits | (1 << y) : bits), 0)
    );
    return Buffer.from(columns).toString("hex");
}

/** The text of src/displays/oled/font.ts. */
export function deviceSource(glyphs: Map<string, Glyph>): string {
    const table = [...glyphs.values()]
        .map((glyph, index) => (index % GLYPHS_PER_LINE === 0 ? "\n        " : " ") + columnsAsHex(glyph))
        .join("");
    return `// Written by \`npm run font\` from the pictures in assets/font.txt. Edit those, not this file.
// A drawing of 5x8 dots with 96 frames: characters 32 to 126, then a box for any other character.
namespace pixelOled.font {
    export const FIRST_CHARACTER = 32;
    export const BOX_FRAME = 95;

    //% whenUsed
    export const ASCII = hex\`
        8701${SIZE_AS_HEX}${table}\`;
}
`;
}
