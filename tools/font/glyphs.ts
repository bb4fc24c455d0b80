import { readFileSync } from "node:fs";

export const GLYPH_COLUMNS = 5;
export const GLYPH_ROWS = 8;

/** A picture: 8 rows, top first, each of five `#` (lit) or `.` (dark). */
export type Glyph = readonly string[];

/** Stands for the box that is shown for any character outside printable ASCII. */
export const OTHER_CHARACTER = "\uFFFD";

const PICTURES_PATH = "assets/font.txt";
const PRINTABLE_ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
const CHARACTERS = [...PRINTABLE_ASCII, OTHER_CHARACTER];
const PICTURE_ROW = new RegExp(`^[#.]{${GLYPH_COLUMNS}}$`);

interface Line {
    number: number;
    words: string[];
}

/** A line of characters and the rows of pictures under it. */
interface Group {
    heading: Line;
    rows: Line[];
}

export class FontError extends Error {
    constructor(problem: string, line?: Line) {
        super(`${PICTURES_PATH}${line ? ` line ${line.number}` : ""}: ${problem}`);
    }
}

function labelOf(character: string): string {
    if (character === " ") return "space";
    return character === OTHER_CHARACTER ? "other" : character;
}

function splitGroups(text: string): Group[] {
    const groups: Group[] = [];
    let group: Group | undefined;
    for (const [index, rawLine] of text.split("\n").entries()) {
        // trim() also removes a carriage return and a byte-order mark.
        const content = rawLine.trim();
        if (content.startsWith("//")) continue;
        const line = { number: index + 1, words: content.split(/\s+/) };
        if (content === "") group = undefined;
        else if (group) group.rows.push(line);
        else {
            group = { heading: line, rows: [] };
            groups.push(group);
        }
    }
    return groups;
}

function checkRows({ heading, rows }: Group): void {
    if (rows.length !== GLYPH_ROWS) {
        const problem = `expected ${GLYPH_ROWS} rows and then a blank line below, found ${rows.length} rows`;
        throw new FontError(problem, heading);
    }
    for (const row of rows) {
        const badWord = row.words.find((word) => !PICTURE_ROW.test(word));
        if (badWord !== undefined) {
            throw new FontError(`"${badWord}" must be ${GLYPH_COLUMNS} marks, each # or .`, row);
        }
        if (row.words.length !== heading.words.length) {
            throw new FontError(`expected ${heading.words.length} pictures, found ${row.words.length}`, row);
        }
    }
}

/** The 96 pictures in the text of a font file, by character, in the order that the board stores them. */
export function parseGlyphs(text: string): Map<string, Glyph> {
    if (text.includes("\0")) throw new FontError("the file is not UTF-8 text; save it as UTF-8");
    const drawn = new Map<string, Glyph>();
    for (const group of splitGroups(text)) {
        checkRows(group);
        for (const [position, label] of group.heading.words.entries()) {
            if (!CHARACTERS.some((character) => labelOf(character) === label)) {
                const problem = `"${label}" must be a printable ASCII character, "space" or "other"`;
                throw new FontError(problem, group.heading);
            }
            if (drawn.has(label)) throw new FontError(`"${label}" is drawn twice`, group.heading);
            drawn.set(
                label,
                group.rows.flatMap((row) => row.words.slice(position, position + 1))
            );
        }
    }
    return new Map(
        CHARACTERS.map((character) => {
            const glyph = drawn.get(labelOf(character));
            if (!glyph) throw new FontError(`"${labelOf(character)}" has no picture`);
            return [character, glyph];
        })
    );
}

/** The project's own pictures, by character. The box comes last, under OTHER_CHARACTER. */
export function loadGlyphs(): Map<string, Glyph> {
    return parseGlyphs(readFileSync(new URL(`../../${PICTURES_PATH}`, import.meta.url), "utf8"));
}
