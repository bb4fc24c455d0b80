// Draws Breakout's status line and bricks.
namespace pixelPlay.games.fieldView {
    /** The row of the line under the score. */
    export const CEILING_PIXEL = 8;
    const MOST_HEARTS = 4;
    const HEARTS_X = 46;
    const BRICK_WIDTH = wall.CELL_WIDTH - 2;
    const BRICK_HEIGHT = wall.CELL_HEIGHT - 2;
    const SERVE_PROMPT_Y = 44;

    //% whenUsed
    const drawnStrengths = control.createBuffer(wall.CELLS);
    let drawnHits: number;

    export function paintField(level: number): void {
        if (stage.isStale) {
            drawnStrengths.fill(0);
            paint.box(0, CEILING_PIXEL, paint.WIDTH, 1);
            paintLives();
            paint.line(rally.serve ? paint.PROMPT : "", SERVE_PROMPT_Y);
            paint.text("LEVEL " + level, 81, 0);
        } else if (wall.hits === drawnHits) {
            return;
        }
        drawnHits = wall.hits;
        paint.text("" + scores.playerOne, 0, 0);
        for (let cell = 0; cell < wall.CELLS; cell++) {
            const strength = wall.strengths[cell];
            if (strength !== drawnStrengths[cell]) {
                drawnStrengths[cell] = strength;
                paintBrick(cell, wall.TOP + 1, strength);
            }
        }
    }

    /** A brick is hollow with one hit left, half filled with two, and solid with three. */
    export function paintBrick(cell: number, top: number, strength: number): void {
        const x = (cell & wall.COLUMN_MASK) * wall.CELL_WIDTH;
        const y = (cell >> wall.ROW_SHIFT) * wall.CELL_HEIGHT + top;
        const ink = strength === 0 ? pixelOled.Ink.Off : pixelOled.Ink.On;
        pixelOled.canvas.fill(x, y, BRICK_WIDTH, BRICK_HEIGHT, ink);
        if (strength < 3) paint.erase(x + 1, y + 1, BRICK_WIDTH - 2, BRICK_HEIGHT - 2);
        if (strength === 2) paint.box(x + 3, y + 1, 2, BRICK_HEIGHT - 2);
    }

    /** The status line is the picture's first page, so a byte there is a column of dots. */
    function paintLives(): void {
        let hearts = lifeCount.left;
        if (hearts > MOST_HEARTS) {
            paint.text("" + hearts, HEARTS_X + 9, 0);
            hearts = 1;
        }
        while (--hearts >= 0)
            pixelOled.display.pixels.write((hearts << 3) + HEARTS_X, hex`0c 1e 3e 7c 3e 1e 0c`);
    }
}
