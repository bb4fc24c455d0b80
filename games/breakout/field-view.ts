// Draws Breakout's status line and bricks.
namespace pixelPlay.games.fieldView {
    /** The row of the line under the score. */
    export const CEILING_PIXEL = 8;
    const HEART_X = 46;
    const LIVES_X = 55;
    const BRICK_WIDTH = wall.CELL_WIDTH - 2;
    const BRICK_HEIGHT = wall.CELL_HEIGHT - 2;
    const BRICKS_TOP = wall.TOP + 1;
    const SERVE_PROMPT_Y = 44;

    export function paintField(level: number): void {
        pixelOled.paint.box(0, CEILING_PIXEL, pixelOled.canvas.WIDTH, 1);
        paintLives();
        pixelOled.paint.text("LEVEL " + level, 81, 0);
        if (rally.serve) pixelOled.paint.line(pixelOled.paint.FIRE_PROMPT, SERVE_PROMPT_Y);
        for (let cell = 0; cell < wall.CELLS; cell++) paintCell(cell);
        paintScore();
    }

    export function paintScore(): void {
        pixelOled.paint.text(scores.text(), 0, 0);
    }

    export function paintCell(cell: number): void {
        paintBrick(cell, BRICKS_TOP, wall.strengths[cell]);
    }

    export function paintBrick(cell: number, top: number, strength: number): void {
        const x = (cell & wall.COLUMN_MASK) * wall.CELL_WIDTH;
        const y = (cell >> wall.ROW_SHIFT) * wall.CELL_HEIGHT + top;
        pixelOled.canvas.fill(x, y, BRICK_WIDTH, BRICK_HEIGHT, pixelOled.Ink.Off);
        // A drawing of 8x4 dots, with a frame for each strength: none, hollow, divided and solid.
        const looks = hex`8701 0800 0400 0000  0000000000000000 0f0909090909090f 0f09090f0f09090f 0f0f0f0f0f0f0f0f`;
        pixelOled.canvas.stamp(looks, x, y, strength << board.FRAME_SHIFT);
    }

    function paintLives(): void {
        // A heart of 7x7 dots.
        pixelOled.canvas.stamp(hex`8701 0700 0700 0000 0c1e3e7c3e1e0c`, HEART_X, 0, pixelOled.Ink.On);
        pixelOled.paint.text("" + lifeCount.left, LIVES_X, 0);
    }
}
