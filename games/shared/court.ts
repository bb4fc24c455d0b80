// The space that a ball and its paddles share. Pong's court is Breakout's on its side, so places are given
// as `along` the paddles and `across` the court. They count in 256ths of a pixel, and speeds in those a step.
namespace pixelPlay.games.court {
    export const SHIFT = 8;
    export const PIXEL = 1 << SHIFT;
    /** With the paddles at the bottom, the side walls are the edges of the screen. */
    export const FLAT = pixelOled.canvas.WIDTH * PIXEL;
    /** With the paddles moving up and down, the side walls take its first and last rows. */
    export const UPRIGHT = pixelOled.canvas.HEIGHT * PIXEL - 2 * PIXEL;

    /** From one side wall to the other: FLAT or UPRIGHT. */
    export let length: number;

    export function lay(newLength: number): void {
        length = newLength;
    }

    /** All in whole pixels. */
    export function fill(
        along: number,
        across: number,
        long: number,
        deep: number,
        ink: pixelOled.Ink
    ): void {
        if (length === UPRIGHT) pixelOled.canvas.fill(across, along + 1, deep, long, ink);
        else pixelOled.canvas.fill(along, across, long, deep, ink);
    }
}
