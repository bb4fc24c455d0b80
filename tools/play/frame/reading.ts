// Reads the OLED's picture.
import type { Picture, Signs } from "../protocol.ts";

declare const SIGNS: Signs;

/** The bar under the initial that is being chosen. Only smaller text is below it. */
const CURSOR = [".##########.", ".##########."];

/** The column of the lowest place that shows a shape, whose top row must not be blank. */
function findColumn(picture: Picture, shape: Picture): number | undefined {
    for (let y = picture.length - shape.length; y >= 0; y--) {
        for (let x = picture[y].indexOf(shape[0]); x >= 0; x = picture[y].indexOf(shape[0], x + 1))
            if (shape.every((row, down) => picture[y + down].startsWith(row, x))) return x;
    }
    return undefined;
}

export function asksForInitials(picture: Picture): boolean {
    return findColumn(picture, SIGNS.askForInitials) !== undefined;
}

export function pointsAtLeds(picture: Picture): boolean {
    return findColumn(picture, SIGNS.lookAtLeds) !== undefined;
}

/** Where the cursor is, and the letter above it: 0 to 25 for A to Z. */
export function readInitial(picture: Picture): { column: number; letter: number } | undefined {
    const column = findColumn(picture, CURSOR);
    if (column === undefined) return undefined;
    const above = picture.map((row) => row.slice(column + 1, column + CURSOR[0].length - 1));
    const letter = SIGNS.alphabet.findIndex((shape) => findColumn(above, shape) !== undefined);
    return letter < 0 ? undefined : { column, letter };
}
