// What a player of Cave Run makes of the picture.
import { HEIGHT, WIDTH } from "../../panel/panel.ts";
import { cellsWhere } from "../sight.ts";
import type { Point } from "../tracking.ts";

export interface Box extends Point {
    width: number;
    height: number;
}

export interface Mover extends Box {
    sort: "beetle" | "bat" | "platform" | "lift";
    /** -1, 0 or 1, along its own axis. */
    way: number;
}

export interface View {
    miner: Box;
    walls: Box[];
    spikes: Box[];
    doors: Box[];
    movers: Mover[];
}

export const TILE = 8;

const HELMET = ".####. ###### .##.#. .#####";
const WALLS = [
    ".######. #......# #.#....# #......# #....#.# #...#.## ##.#.### .######.",
    "######## #......# ######## .#....#. .##..##. .#.##.#. .##..##. .#....#.",
    "######## #...#..# #..#...# #.#..#.# ##..#..# #..#...# #......# ########",
    "#######. #.....#. #.###.#. #.#.#.#. #.#...#. #.#####. #....... #######."
];
const SPIKES = ".#...#. .#...#. ###.### ###.### #######";
const DOORSTEP = "#.####.# #.####.# #.####.# #.##.#.# #.####.# #.####.# #.####.# #.####.#";
const MOVERS: [Mover["sort"], string][] = [
    ["beetle", "..###..# .#.#.#.# ######.. ######## .######. #..#..#."],
    ["beetle", "..###... .#.#.#.# ######.# ######## .######. .#..#..#"],
    ["bat", "#.#.#.# ####### .#.#.#. ..###.. ...#..."],
    ["bat", "..#.#.. ..###.. .#.#.#. ####### #..#..#"],
    ["platform", "################ #.#..........#.# ################ ..##........##.."],
    ["lift", "################ ##.##.####.##.## .##############. ......####......"]
];
/** A patrol needs this many looks to be seen to move. */
const LOOKS_KEPT = 5;

/** Each place that shows a drawing, or its mirror image. */
function find(rows: string[], drawing: string): Box[] {
    const lines = drawing.split(" ");
    const mirrored = lines.map((line) => Array.from(line).reverse().join(""));
    const boxes: Box[] = [];
    for (const picture of mirrored.join() === lines.join() ? [lines] : [lines, mirrored]) {
        // A search is quick when its first character is rare.
        const key = Math.max(
            0,
            picture.findIndex((line) => line.startsWith("#"))
        );
        for (let y = 0; y + picture.length <= rows.length; y++) {
            for (let x = -1; (x = rows[y + key].indexOf(picture[key], x + 1)) >= 0;)
                if (picture.every((line, down) => rows[y + down].startsWith(line, x)))
                    boxes.push({ x, y, width: picture[0].length, height: picture.length });
        }
    }
    return boxes;
}

/** The roof shows through a wall, so only its lit dots count. */
function findWalls(rows: string[], drawing: string, firstX: number): Box[] {
    const dots = cellsWhere(drawing.split(" "), (dot) => dot === "#");
    const walls: Box[] = [];
    for (let y = TILE; y < HEIGHT; y += TILE) {
        for (let x = firstX; x < WIDTH; x += TILE)
            if (dots.every((dot) => rows[y + dot.y][x + dot.x] === "#"))
                walls.push({ x, y, width: TILE, height: TILE });
    }
    return walls;
}

export function isUpright({ sort }: Mover): boolean {
    return sort === "bat" || sort === "lift";
}

/** Remembers its last few looks, to tell which way things are going while the cave scrolls. */
export class Eyes {
    private past: { scroll: number; movers: Mover[] }[] = [];

    /** It gives nothing while the miner is not on the screen. */
    look(rows: string[]): View | undefined {
        const helmet = find(rows, HELMET).at(0);
        const floor = WALLS.flatMap((wall) => find(rows.slice(-TILE), wall).map(({ x }) => ({ x, wall }))).at(
            0
        );
        if (!helmet || !floor) return undefined;
        const walls = findWalls(rows, floor.wall, floor.x % TILE);

        const before = this.past.at(-1)?.scroll ?? 0;
        const scroll = before + ((4 - floor.x - before) & (TILE - 1)) - 4;
        const [oldest] = [...this.past, { scroll, movers: [] }];
        const movers = MOVERS.flatMap(([sort, drawing]) =>
            find(rows, drawing).map((box) => {
                const x = box.x + scroll - oldest.scroll;
                const was = oldest.movers.find((old) => Math.hypot(old.x - x, old.y - box.y) < TILE / 2);
                return { ...box, sort, way: was ? Math.sign(box.y - was.y || x - was.x) : 0 };
            })
        );
        this.past = [...this.past, { scroll, movers }].slice(-LOOKS_KEPT);
        const miner = { ...helmet, height: TILE };
        return { miner, walls, movers, spikes: find(rows, SPIKES), doors: find(rows, DOORSTEP) };
    }
}
