// Reads a map that fills the OLED, and finds ways through it. A tile is one number, counted in reading order.
import { panelOf, type Machine } from "./machine.ts";
import type { PadKey } from "./pad.ts";
import type { Point } from "./tracking.ts";

export type Direction = Exclude<PadKey, "fire">;

export const COLUMNS = 16;
export const ROWS = 8;
export const TILE_PIXELS = 8;
export const ALL_TILES = Array.from({ length: COLUMNS * ROWS }, (_, tile) => tile);
export const DIRECTIONS: Direction[] = ["left", "right", "up", "down"];
export const STEPS = { left: -1, right: 1, up: -COLUMNS, down: COLUMNS };

export function cornerOf(tile: number): Point {
    return { x: (tile % COLUMNS) * TILE_PIXELS, y: Math.floor(tile / COLUMNS) * TILE_PIXELS };
}

export function nearestTile({ x, y }: Point): number {
    return Math.round(y / TILE_PIXELS) * COLUMNS + Math.round(x / TILE_PIXELS);
}

/** The next tile in a direction, unless the map ends there. */
export function neighbour(tile: number, direction: Direction): number | undefined {
    const next = tile + STEPS[direction];
    const wraps = Math.abs((next % COLUMNS) - (tile % COLUMNS)) > 1;
    return wraps || next < 0 || next >= ALL_TILES.length ? undefined : next;
}

/** The tiles that show a picture from their top left: "#" is lit, "." is dark and "?" is either. */
export function tilesShowing(machine: Machine, picture: string[]): number[] {
    const panel = panelOf(machine);
    return ALL_TILES.filter((tile) => {
        const { x, y } = cornerOf(tile);
        return picture.every((row, down) =>
            Array.from(row).every(
                (dot, across) => dot === "?" || panel.isLit(x + across, y + down) === (dot === "#")
            )
        );
    });
}

/** The steps to each tile that can be reached, from the nearest of `starts`. */
export function stepsFrom(
    starts: number[],
    isOpen: (tile: number, steps: number) => boolean
): Map<number, number> {
    const reached = new Map(starts.map((tile) => [tile, 0]));
    for (const [tile, steps] of reached) {
        for (const direction of DIRECTIONS) {
            const next = neighbour(tile, direction);
            if (next !== undefined && !reached.has(next) && isOpen(next, steps + 1))
                reached.set(next, steps + 1);
        }
    }
    return reached;
}
