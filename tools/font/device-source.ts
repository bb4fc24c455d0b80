import { GLYPH_COLUMNS, type Glyph } from "./glyphs.ts";

export const DEVICE_SOURCE_FILE = new URL("../../src/displays/oled/font.ts", import.meta.url);

const GLYPHS_PER_LINE = 8;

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
// 96 glyphs: characters 32 to 126, then a box for any other character.
// Each glyph is 5 bytes, one byte a column, with bit 0 on top.
namespace pixelOled.font {
    //% whenUsed
    export const COLUMNS = hex\`${table}\`;
}
`;
}
