// The space that a ball and its paddles share. Pong's court is Breakout's on its side, so places are given
// as `along` the paddles and `across` the court. They count in 256ths of a pixel, and speeds in those a step.
namespace pixelPlay.games.court {
    export const SHIFT = 8;
    export const PIXEL = 1 << SHIFT;

    /** True when the paddles move up and down. */
    export let isUpright: boolean;
    /** Where the two side walls are. */
    export let start: number;
    export let end: number;

    /** All in whole pixels. */
    export function fill(
        along: number,
        across: number,
        length: number,
        depth: number,
        ink: pixelOled.Ink
    ): void {
        if (isUpright) pixelOled.canvas.fill(across, along, depth, length, ink);
        else pixelOled.canvas.fill(along, across, length, depth, ink);
    }
}
