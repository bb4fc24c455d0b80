// All that a game knows of its display: a grid of cells, and a way to draw boxes on it.
namespace pixelPlay.screen {
    export const NO_RESULT = -1;

    export let grid = Grid.Cells5x5;
    export let width = 5;
    export let height = 5;

    /** A Result, which a display shows in place of the sprites. */
    export let result = NO_RESULT;
    /** A few characters that a display may show beside the sprites, such as the lives and the time. */
    export let status: string | undefined;

    /** Draws a whole picture. A display sets `box`, and emits PAINT to have it called for each thing to show. */
    export let present: () => void;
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
        if (result === Result.Win) return "YOU WIN";
        return result === Result.PlayerOneWins ? "P1 WINS" : "P2 WINS";
    }
}
