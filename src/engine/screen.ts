// All that a game knows of its display: a grid of cells, and a way to draw boxes on it.
namespace pixelPlay.screen {
    export const NO_RESULT = -1;
    export const NOT_SHOWN = -1;

    export let grid = Grid.Cells5x5;
    export let width = 5;
    export let height = 5;

    // What a display may show beside the sprites, or in their place.
    export let result: number = NO_RESULT;
    export let lives = NOT_SHOWN;
    export let seconds = NOT_SHOWN;
    export let isPaused = false;

    /** Draws a whole picture. A display calls `paint`, which makes the picture out of calls to `box`. */
    export let present: (paint: () => void) => void;
    export let box: (x: number, y: number, width: number, height: number, brightness: number) => void;

    export function useGrid(newGrid: Grid): void {
        grid = newGrid;
        width = hex`05 10 20 80`[grid];
        height = hex`05 08 10 40`[grid];
    }

    export function cellsAlong(axis: Axis): number {
        return axis === Axis.LeftRight ? width : height;
    }

    export function headline(): string {
        if (result === Result.Lose) return "GAME OVER";
        return result === Result.Win ? "YOU WIN" : "P" + (result - Result.Win) + " WINS";
    }
}
