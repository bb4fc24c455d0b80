// The player of "Paint Your Own Sprite". It knows no drawing, so it can play whatever has been painted.
import { FRAME_MS, panelOf, steer, type Machine, type Script } from "../machine.ts";
import { cellsWhere } from "../sight.ts";

// The score is above the sky, and the hero below it.
const SKY_TOP = 8;
const GROUND_TOP = 56;
const NEAR_PIXELS = 3;

/** The middle of what is lit in some rows. */
function middleOf(rows: string[]): number | undefined {
    const columns = cellsWhere(rows, (dot) => dot === "#").map(({ x }) => x);
    return columns.length > 0 ? (Math.min(...columns) + Math.max(...columns)) / 2 : undefined;
}

export function* catcher(machine: Machine): Script {
    for (;;) {
        const rows = panelOf(machine).rows();
        const lowest = rows.slice(SKY_TOP, GROUND_TOP).findLast((row) => row.includes("#"));
        const [food, hero] = [middleOf([lowest ?? ""]), middleOf(rows.slice(-2))];
        const gap = food === undefined || hero === undefined ? 0 : food - hero;
        steer(machine, Math.abs(gap) < NEAR_PIXELS ? 0 : gap);
        yield 2 * FRAME_MS;
    }
}
