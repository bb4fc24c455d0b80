import { ALWAYS_HELD, GLYPH_COLUMNS, GLYPH_ROWS, UPPER_LATIN, type Glyph } from "./glyphs.ts";

export const DEVICE_SOURCE_FILE = new URL("../../src/displays/oled/font.ts", import.meta.url);
export const DEVICE_RESOURCE_FILE = new URL("../../src/displays/oled/font.jres", import.meta.url);

const GLYPHS_PER_LINE = 8;
const DRAWING_MARK = [0x87, 1];
/** What follows the mark in the header of a drawing. */
const DRAWING_SIZE = [GLYPH_COLUMNS, 0, GLYPH_ROWS, 0, 0, 0];
const RECORD_BYTES = DRAWING_MARK.length + DRAWING_SIZE.length + GLYPH_COLUMNS;
/** Programs often make this one from its code, which the compiler cannot see. */
const ALWAYS_KEPT = "°";

function columnsOf(glyphs: Map<string, Glyph>, character: string): number[] {
    const rows = glyphs.get(character) ?? [];
    return Array.from({ length: GLYPH_COLUMNS }, (_, x) =>
        rows.reduce((bits, row, y) => (row[x] === "#" ? bits | (1 << y) : bits), 0)
    );
}

function hexOf(bytes: number[]): string {
    return Buffer.from(bytes).toString("hex");
}

/** The text of src/displays/oled/font.ts. */
export function deviceSource(glyphs: Map<string, Glyph>): string {
    const table = ALWAYS_HELD.map(
        (character, index) =>
            (index % GLYPHS_PER_LINE === 0 ? "\n        " : " ") + hexOf(columnsOf(glyphs, character))
    ).join("");
    return `// Written by \`npm run font\` from the pictures in assets/font.txt. Edit those, not this file.
namespace pixelOled.font {
    export const FIRST_CHARACTER = 32;
    export const BOX_FRAME = ${ALWAYS_HELD.length - 1};
    export const RECORD_BYTES = ${RECORD_BYTES};

    /** A drawing of 5x8 dots with a frame for each of characters 32 to 126, and then a box. */
    //% whenUsed
    export const ASCII = hex\`
        ${hexOf([...DRAWING_MARK, ...DRAWING_SIZE])}${table}\`;

    /**
     * Characters 160 to 255, from font.jres. Each record is a drawing with the character's code in place of its mark.
     * For a board, the compiler keeps the records whose characters are in the program's strings, and any whose code is
     * below 128: so the degree sign is stored with 128 taken off.
     */
    //% whenUsed jres
    export const LATIN = hex\`\`;
}
`;
}

/** The text of src/displays/oled/font.jres. */
export function deviceResource(glyphs: Map<string, Glyph>): string {
    const records = UPPER_LATIN.flatMap((character) => {
        const code = character.charCodeAt(0) - (character === ALWAYS_KEPT ? 128 : 0);
        return [code, 0, ...DRAWING_SIZE, ...columnsOf(glyphs, character)];
    });
    const resource = {
        "*": { namespace: "pixelOled.font", mimeType: `font/x-mkcd-b${RECORD_BYTES}` },
        LATIN: Buffer.from(records).toString("base64")
    };
    return `${JSON.stringify(resource, null, 4)}\n`;
}
