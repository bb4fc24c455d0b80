// Breakout's wall: a grid of cells, each holding the number of hits that its brick can still take.
namespace pixelPlay.games.wall {
    export const COLUMNS = 13;
    const ROWS = 4;
    /** A cell's number is its column plus its row shifted by this, so each row ends in three unused cells. */
    export const ROW_SHIFT = 4;
    export const COLUMN_MASK = 15;
    export const CELLS = ROWS << ROW_SHIFT;
    // A cell is its brick and a margin of one pixel. The ball bounces off cells, so it cannot slip between bricks.
    export const CELL_WIDTH = 10;
    export const CELL_HEIGHT = 6;
    export const TOP = 13;
    const LEFT = -1;
    const BOTTOM = TOP + ROWS * CELL_HEIGHT;
    export const NO_BRICK = -1;

    const PATTERN_COUNT = 8;
    const MIDDLE_COLUMN = 6;

    //% whenUsed
    export const strengths = control.createBuffer(CELLS);
    export let liveBricks: number;

    /** @param level from 1 */
    export function build(level: number): void {
        // A line is a pattern, and a group is one of its rows: a digit for each brick from the middle to the
        // edge, then a 0. They are two rows, a pyramid, a chessboard, pillars, diamonds, a castle, a vault
        // and a fortress.
        const patterns = hex`
            00000000 11111110 11111110 00000000
            22100000 11110000 11111000 11111100
            20202020 02020200 10101010 01010100
            20220220 20220220 10110110 10110110
            20002000 32023200 32123210 11011100
            30303030 22222220 01111110 00111110
            22222220 11111120 33133120 22222220
            33333330 22222220 12121210 32323230`;
        const firstRow = ((level - 1) % PATTERN_COUNT) << 2;
        liveBricks = 0;
        for (let cell = 0; cell < CELLS; cell++) {
            const digit = Math.min(Math.abs((cell & COLUMN_MASK) - MIDDLE_COLUMN), 7);
            const pair = patterns[(((cell >> ROW_SHIFT) + firstRow) << 2) + (digit >> 1)];
            const strength = (digit & 1) === 0 ? pair >> 4 : pair & 15;
            strengths[cell] = strength;
            if (strength > 0) liveBricks++;
        }
    }

    /** The cell of a brick that the ball overlaps, or NO_BRICK. */
    export function brickUnderBall(): number {
        const y = ball.across >> court.SHIFT;
        if (y >= BOTTOM) return NO_BRICK;
        for (let corner = 0; corner < 4; corner++) {
            const down = (corner >> 1) + y - TOP;
            if (down < 0) continue;
            const right = (ball.along >> court.SHIFT) + (corner & 1) - LEFT;
            const cell = (Math.idiv(down, CELL_HEIGHT) << ROW_SHIFT) + Math.idiv(right, CELL_WIDTH);
            if (cell < CELLS) if (strengths[cell] > 0) return cell;
        }
        return NO_BRICK;
    }

    /** Returns the hits that the brick has left. */
    export function hit(cell: number): number {
        const strength = strengths[cell] - 1;
        strengths[cell] = strength;
        if (strength === 0) liveBricks--;
        return strength;
    }
}
