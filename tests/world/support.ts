import type { Simulator } from "../../tools/simulator/simulator.ts";

export const PAD = "useGamepad(Gamepad.KitronikGame)";
export const [LEFT, RIGHT, UP, DOWN, FIRE] = ["P12", "P13", "P8", "P14", "P15"] as const;

/** Each grid, with the cells along a tile. The LEDs have no line of their own. */
export const GRIDS = [
    { name: "the LEDs", grid: -1, tile: 1 },
    { name: "16x8 cells", grid: 1, tile: 1 },
    { name: "32x16 cells", grid: 2, tile: 2 },
    { name: "pixels", grid: 3, tile: 8 }
];
export const PIXELS = "useOled(Grid.Pixels128x64)";
/** For a program whose first given number is a `grid` of GRIDS. */
export const GIVEN_GRID = `const grid = nextNumber()
    if (grid >= 0) useOled(grid)
    const tile = [1, 1, 1, 2, 8][grid + 1]`;

/** Rows as the text of a map, in a program. */
export function map(...rows: string[]): string {
    return JSON.stringify(rows.join("\n"));
}

/** Rows of # and . as a drawing, in a program. */
export function art(...rows: string[]): string {
    return `pixelPlay.art\`${rows.join("\n")}\``;
}

/** Rows as a given value, and the expression that takes them. */
export const GIVEN_MAP = 'nextText().split("/").join("\\n")';
export function givenMap(rows: string[]): string {
    return rows.join("/");
}

export function patch(game: Simulator, x: number, y: number, width: number, height: number): string[] {
    return game.oled
        .rows()
        .slice(y, y + height)
        .map((row) => row.slice(x, x + width));
}
