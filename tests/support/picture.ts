// A plain model of the OLED's picture, and ways to compare a panel with it.
import assert from "node:assert/strict";
import { findText } from "../../tools/font/read-text.ts";
import { HEIGHT, WIDTH } from "../../tools/panel/panel.ts";
import type { Simulator } from "../../tools/simulator/simulator.ts";

export type Shape = (x: number, y: number) => boolean;

export function box(left: number, top: number, width: number, height: number): Shape {
    return (x, y) => x >= left && x < left + width && y >= top && y < top + height;
}

/** The pixels of a shape that have a neighbour outside it. */
export function outline(shape: Shape): Shape {
    return (x, y) =>
        shape(x, y) && !(shape(x - 1, y) && shape(x + 1, y) && shape(x, y - 1) && shape(x, y + 1));
}

export function union(...shapes: Shape[]): Shape {
    return (x, y) => shapes.some((shape) => shape(x, y));
}

/** In the form of `Panel.rows()`. */
export function rowsOf(shape: Shape): string[] {
    return Array.from({ length: HEIGHT }, (_, y) =>
        Array.from({ length: WIDTH }, (_, x) => (shape(x, y) ? "#" : ".")).join("")
    );
}

/** Names the first wrong pixels, since two whole pictures are too much to read. */
export function assertPicture(rows: string[], shape: Shape, what = "the picture"): void {
    const wrong = [];
    for (let y = 0; y < HEIGHT; y++) {
        for (let x = 0; x < WIDTH; x++) {
            if ((rows[y][x] === "#") !== shape(x, y))
                wrong.push(`${x},${y} is ${shape(x, y) ? "dark" : "lit"}`);
        }
    }
    assert.equal(
        wrong.length,
        0,
        `${what} has ${wrong.length} wrong pixels: ${wrong.slice(0, 6).join("; ")}`
    );
}

/** Where a text is on the OLED, at either of the sizes that the kit uses. */
export function textOnOled(game: Simulator, text: string): { x: number; y: number } | undefined {
    const rows = game.oled.rows();
    const isLit: Shape = (x, y) => rows[y][x] === "#";
    return findText(isLit, text) ?? findText(isLit, text, 2);
}

/** The bytes on the bus since a time, with one more for the address of each transfer. */
export function busBytesSince(game: Simulator, ms: number): number {
    return game.transfers.reduce(
        (sum, transfer) => sum + (transfer.ms >= ms ? transfer.bytes.length + 1 : 0),
        0
    );
}
