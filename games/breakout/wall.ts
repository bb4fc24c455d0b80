// Breakout's wall: a grid of cells, each holding the number of hits that its brick can still take.
namespace pixelPlay.games.wall {
    export const COLUMNS = 13;
    const ROWS = 4;
    export const CELLS = COLUMNS * ROWS;
    // A cell is its brick and a margin of one pixel. The ball bounces off cells, so it cannot slip between bricks.
    export const CELL_WIDTH = 10;
    export const CELL_HEIGHT = 6;
    export const LEFT = -1;
    export const TOP = 13;
    export const BOTTOM = TOP + ROWS * CELL_HEIGHT;
    export const NO_BRICK = -1;

    const MIDDLE_COLUMN = 6;
    const PATTERN_COUNT = 8;
    const PATTERN_LENGTH = ROWS * (MIDDLE_COLUMN + 1);
    // The four rows of each pattern, from the left edge to the middle. The right half is their reflection.
    // prettier-ignore
    const PATTERNS =
        "0000000" + "1111111" + "1111111" + "0000000" + // Two rows
        "0000122" + "0001111" + "0011111" + "0111111" + // Pyramid
        "2020202" + "0202020" + "1010101" + "0101010" + // Chessboard
        "2202202" + "2202202" + "1101101" + "1101101" + // Pillars
        "0020002" + "0232023" + "1232123" + "0111011" + // Diamonds
        "3030303" + "2222222" + "1111110" + "1111100" + // Castle
        "2222222" + "2111111" + "2133133" + "2222222" + // Vault
        "3333333" + "2222222" + "1212121" + "3232323"; //  Fortress

    //% whenUsed
    export const strengths = control.createBuffer(CELLS);
    export let liveBricks = 0;
    /** Set whenever a strength changes. The drawing clears it. */
    export let isChanged = false;

    /** @param level from 1 */
    export function build(level: number): void {
        const first = ((level - 1) % PATTERN_COUNT) * PATTERN_LENGTH;
        liveBricks = 0;
        for (let cell = 0; cell < CELLS; cell++) {
            const rowMiddle = Math.idiv(cell, COLUMNS) * (MIDDLE_COLUMN + 1) + MIDDLE_COLUMN + first;
            const strength = PATTERNS.charCodeAt(rowMiddle - Math.abs((cell % COLUMNS) - MIDDLE_COLUMN)) & 3;
            strengths[cell] = strength;
            if (strength > 0) liveBricks++;
        }
    }

    /** The cell of a brick that a ball of 2x2 pixels overlaps, or NO_BRICK. */
    export function brickUnder(x: number, y: number): number {
        if (y >= BOTTOM) return NO_BRICK;
        for (let corner = 0; corner < 4; corner++) {
            const down = (corner >> 1) + y - TOP;
            if (down < 0) continue;
            const cell =
                Math.idiv(down, CELL_HEIGHT) * COLUMNS + Math.idiv((corner & 1) + x - LEFT, CELL_WIDTH);
            if (cell < CELLS) if (strengths[cell] > 0) return cell;
        }
        return NO_BRICK;
    }

    /** Returns true if that destroyed the brick. */
    export function hit(cell: number): boolean {
        isChanged = true;
        const strength = strengths[cell] - 1;
        strengths[cell] = strength;
        if (strength > 0) return false;
        liveBricks--;
        return true;
    }
}
