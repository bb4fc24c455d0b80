// All that a game knows of its display: a grid of cells, and a way to draw boxes on it.
namespace pixelPlay.screen {
    export const NO_RESULT = 4;

    export let width = 5;
    export let height = 5;
    /** How fast a held key moves a sprite, in thousandths of a cell a second, and after how long. */
    export let keySpeed = 9000;
    export let keyDelayMs = 200;

    /** A Result, which a display shows in place of the sprites. */
    export let result = NO_RESULT;
    /** A few characters that a display may show beside the sprites, such as the lives and the time. */
    export let status: string | undefined;

    /** Draws a whole picture. A display sets `stamp`, and emits PAINT to have it called for each thing to show. */
    export let present: () => void;
    /** Draws the box below. Passing five arguments through a variable would cost 200 bytes more. */
    export let stamp: () => void;
    export let boxX: number;
    export let boxY: number;
    export let boxWidth: number;
    export let boxHeight: number;
    export let boxBrightness: number;

    export function box(x: number, y: number, across: number, down: number, brightness: number): void {
        boxX = x;
        boxY = y;
        boxWidth = across;
        boxHeight = down;
        boxBrightness = brightness;
        stamp();
    }

    export function useGrid(grid: Grid): void {
        width = hex`05 10 20 80`[grid];
        height = hex`05 08 10 40`[grid];
        keySpeed = hex`09 0f 1e 4b`[grid] * 1000;
        // Cells wait a little before they repeat, and pixels move at once.
        keyDelayMs = hex`c8 aa 82 00`[grid];
    }

    export function cellsAlong(axis: Axis): number {
        return axis === Axis.LeftRight ? width : height;
    }

    /** It is empty for a round that was lost. */
    export function winner(): string {
        if (result === Result.Lose) return "";
        return result === Result.Win ? "YOU WIN" : result === Result.PlayerOneWins ? "P1 WINS" : "P2 WINS";
    }
}
