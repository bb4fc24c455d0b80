import { readFileSync } from "node:fs";

export const GLYPH_COLUMNS = 5;
export const GLYPH_ROWS = 8;

/** A picture: 8 rows, top first, each of five `#` (lit) or `.` (dark). */
export type Glyph = readonly string[];

/** Stands for the box that is shown for any character outside printable Latin-1. */
export const OTHER_CHARACTER = "\uFFFD";

const PICTURES_PATH = "assets/font.txt";
/** Every program with text holds these, in this order. */
export const ALWAYS_HELD = [...charactersBetween(32, 126), OTHER_CHARACTER];
/** A board holds only those that its program names. */
export const UPPER_LATIN = charactersBetween(160, 255);
const CHARACTERS = [...ALWAYS_HELD, ...UPPER_LATIN];
const LABELS = new Map([
    [" ", "space"],
    ["\u00A0", "nbsp"],
    ["\u00AD", "shy"],
    [OTHER_CHARACTER, "other"]
]);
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

function charactersBetween(first: number, last: number): string[] {
    return Array.from({ length: last + 1 - first }, (_, index) => String.fromCharCode(first + index));
}

function labelOf(character: string): string {
    return LABELS.get(character) ?? character;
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

/** The pictures in the text of a font file, by character. */
export function parseGlyphs(text: string): Map<string, Glyph> {
    if (text.includes("\0")) throw new FontError("the file is not UTF-8 text; save it as UTF-8");
    const drawn = new Map<string, Glyph>();
    for (const group of splitGroups(text)) {
        checkRows(group);
        for (const [position, label] of group.heading.words.entries()) {
            if (!CHARACTERS.some((character) => labelOf(character) === label)) {
                const problem = `"${label}" must be a printable Latin-1 character, or one of ${[...LABELS.values()].join(", ")}`;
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

/** The project's own pictures, by character. The box is under OTHER_CHARACTER. */
export function loadGlyphs(): Map<string, Glyph> {
    return parseGlyphs(readFileSync(new URL(`../../${PICTURES_PATH}`, import.meta.url), "utf8"));
}
