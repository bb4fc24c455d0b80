// Finds things in the picture, in any game.
import { findText } from "../font/read-text.ts";
import { HEIGHT, WIDTH } from "../panel/panel.ts";
import { panelOf, type Machine } from "./machine.ts";
import type { Point } from "./tracking.ts";

/** The top left and bottom right pixels of a part of the OLED. */
export interface Area {
    from: Point;
    to: Point;
}

const WHOLE_SCREEN: Area = { from: { x: 0, y: 0 }, to: { x: WIDTH - 1, y: HEIGHT - 1 } };

/** In reading order. */
export function cellsWhere<Dot>(rows: ArrayLike<Dot>[], matches: (dot: Dot) => boolean): Point[] {
    return rows.flatMap((row, y) => Array.from(row).flatMap((dot, x) => (matches(dot) ? [{ x, y }] : [])));
}

/**
 * The top left corner of each place on the OLED that shows a picture, in reading order.
 * @param picture rows in which "#" is lit, "." is dark, and "?" is either
 */
export function findPictures(machine: Machine, picture: string[], { from, to } = WHOLE_SCREEN): Point[] {
    const panel = panelOf(machine);
    // Most of a screen is dark, so the lit dots rule a place out soonest.
    const dots = ["#", "."].flatMap((shade) =>
        cellsWhere(picture, (dot) => dot === shade).map(({ x, y }) => ({ x, y, isLit: shade === "#" }))
    );
    const places: Point[] = [];
    for (let y = from.y; y + picture.length - 1 <= to.y; y++) {
        for (let x = from.x; x + picture[0].length - 1 <= to.x; x++)
            if (dots.every((dot) => panel.isLit(x + dot.x, y + dot.y) === dot.isLit)) places.push({ x, y });
    }
    return places;
}

export function oledSays(machine: Machine, text: string, size = 1): boolean {
    const panel = panelOf(machine);
    return findText((x, y) => panel.isLit(x, y), text, size) !== undefined;
}
