// Plays Maze: goes for the nearest crumb from which there is still a way out, and otherwise runs.
import { FRAME_MS, type Machine, type Script } from "./machine.ts";
import { holdKeys } from "./pad.ts";
import { findPictures, oledSays } from "./sight.ts";
import { COLUMNS, cornerOf, DIRECTIONS, nearestTile, neighbour, stepsFrom } from "./tiles.ts";
import { TILE_PIXELS, tilesShowing, type Direction } from "./tiles.ts";
import type { Point } from "./tracking.ts";

/** What can be seen of a maze. Things that move are given by their top left pixels. */
export interface MazeView {
    runner: Point;
    chasers: Point[];
    /** A chaser goes at most this far while the runner goes one tile. */
    chaserPace: number;
    food: number[];
    /** Each of these makes the chasers harmless. */
    bonuses: number[];
    isOpen: (tile: number) => boolean;
}

const CAT_PACE = 0.62;
/** In tiles: one for the bodies, and the rest for time to react. */
const SAFE_GAP = 1.6;
/** A way that stays safe for this many tiles counts as a way out. */
const ESCAPE_TILES = 9;
/** With this much room, it needs none yet. */
const CAREFREE_TILES = 5;
/** The game slides a sprite into a gap that it misses by this much. */
const SLACK_PIXELS = 2;
const FAR = 1000;
const LOOK_MS = 2 * FRAME_MS;

const MICE = [
    ["........", "????##..", "#...##..", "#.#####."],
    ["........", "..##????", "..##...#", ".#####.#"]
];
const WALLS = [
    ["#.#.#.#.", ".#.#.#.#"],
    ["##..##..", "#..##..#"],
    ["########", ".#...#.."]
];
const CHEESE = ["........", ".....##.", "...####."];
const CAT = ["#......#", "##....##", "########"];
const SCARED_CAT = ["........", "##....##", "#.####.#"];
export const CRUMB = ["????????", "????????", "??....??", "??.##.??", "??.##.??", "??....??"];

function tilesApart(one: Point, other: Point): number {
    return (Math.abs(one.x - other.x) + Math.abs(one.y - other.y)) / TILE_PIXELS;
}

/** The tile that a sprite comes to next in a direction. */
function tileAhead(place: Point, direction: Direction): number | undefined {
    const tile = nearestTile(place);
    const corner = cornerOf(tile);
    const [across, down] = [corner.x - place.x, corner.y - place.y];
    const [along, aside] = {
        left: [-across, down],
        right: [across, down],
        up: [-down, across],
        down: [down, across]
    }[direction];
    if (Math.abs(aside) > SLACK_PIXELS) return undefined;
    return along > SLACK_PIXELS ? tile : neighbour(tile, direction);
}

/** How many tiles the nearest chaser is from any tile. */
function chaserDistances({ chasers, isOpen }: MazeView): (tile: number) => number {
    const routes = chasers.flatMap((chaser) =>
        [nearestTile(chaser), ...DIRECTIONS.flatMap((direction) => tileAhead(chaser, direction) ?? [])]
            .filter(isOpen)
            .map((first) => ({
                lead: tilesApart(chaser, cornerOf(first)),
                steps: stepsFrom([first], isOpen)
            }))
    );
    return (tile) => Math.min(...routes.map(({ lead, steps }) => lead + (steps.get(tile) ?? Infinity)));
}

export function bestDirection(view: MazeView): Direction | undefined {
    const chaserDistance = chaserDistances(view);
    const options = DIRECTIONS.flatMap((direction) => {
        const first = tileAhead(view.runner, direction);
        if (first === undefined || !view.isOpen(first)) return [];
        const lead = tilesApart(view.runner, cornerOf(first));
        const room = (tile: number, steps: number): number =>
            chaserDistance(tile) - (lead + steps) * view.chaserPace - SAFE_GAP;
        const safe = stepsFrom([first], (tile, steps) => view.isOpen(tile) && room(tile, steps) > 0);
        const stepsTo = (tiles: number[]): number =>
            lead + Math.min(FAR, ...tiles.map((tile) => safe.get(tile) ?? FAR));
        if (room(first, 0) <= 0) return [{ direction, escape: room(first, 0), toFood: FAR }];
        const depth = Math.max(...safe.values());
        if (depth >= ESCAPE_TILES || room(first, 0) >= CAREFREE_TILES)
            return [{ direction, escape: ESCAPE_TILES, toFood: stepsTo([...view.food, ...view.bonuses]) }];
        const toBonus = stepsTo(view.bonuses);
        return [{ direction, escape: toBonus < FAR ? ESCAPE_TILES : depth, toFood: toBonus }];
    });
    options.sort((one, other) => other.escape - one.escape || one.toFood - other.toFood);
    return options.at(0)?.direction;
}

export function readMaze(machine: Machine): MazeView | undefined {
    const runner = MICE.flatMap((mouse) => findPictures(machine, mouse)).at(0);
    if (!runner) return undefined;
    const scared = findPictures(machine, SCARED_CAT);
    const chasers = findPictures(machine, CAT);
    if (scared.length > 0 && oledSays(machine, "1s")) chasers.push(...scared);
    const walls = new Set(WALLS.flatMap((wall) => tilesShowing(machine, wall)));
    // The top row holds the score.
    const isOpen = (tile: number): boolean => tile >= COLUMNS && !walls.has(tile);
    return {
        runner,
        chasers,
        chaserPace: CAT_PACE,
        food: tilesShowing(machine, CRUMB),
        bonuses: tilesShowing(machine, CHEESE),
        isOpen
    };
}

export function* mazePlayer(machine: Machine): Script {
    for (;;) {
        const view = readMaze(machine);
        const direction = view && bestDirection(view);
        holdKeys(machine, ...(direction ? [direction] : []));
        yield LOOK_MS;
    }
}
