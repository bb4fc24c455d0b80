// Finds the fewest moves that put every crate on a goal, by trying them all, shortest first.
import { ALL_TILES, DIRECTIONS, neighbour, STEPS, stepsFrom, type Direction } from "./tiles.ts";

export interface Room {
    worker: number;
    walls: number[];
    crates: number[];
    goals: number[];
}

interface Position {
    worker: number;
    /** In rising order. */
    crates: number[];
    last?: { from: Position; move: Direction };
}

const sorted = (tiles: number[]): number[] => tiles.toSorted((one, other) => one - other);

function keyOf({ worker, crates }: Position): number {
    return crates.reduce((key, crate) => key * ALL_TILES.length + crate, worker);
}

/** The tiles from which a crate could get to a goal, if it were the only one. */
function hopefulTiles(goals: number[], isFloor: (tile: number | undefined) => boolean): Set<number> {
    const hopeful = new Set(goals);
    for (const tile of hopeful) {
        for (const direction of DIRECTIONS) {
            const before = tile + STEPS[direction];
            if (isFloor(neighbour(tile, direction)) && isFloor(neighbour(before, direction)))
                hopeful.add(before);
        }
    }
    return hopeful;
}

function movesTo({ last }: Position): Direction[] {
    return last ? [...movesTo(last.from), last.move] : [];
}

/** Returns `undefined` for a room that cannot be solved. */
export function solve(room: Room): Direction[] | undefined {
    const floor = stepsFrom([room.worker], (tile) => !room.walls.includes(tile));
    const hopeful = hopefulTiles(room.goals, (tile) => tile !== undefined && floor.has(tile));

    function after(from: Position, move: Direction): Position | undefined {
        const worker = neighbour(from.worker, move);
        if (worker === undefined || !floor.has(worker)) return undefined;
        if (!from.crates.includes(worker)) return { worker, crates: from.crates, last: { from, move } };
        const beyond = neighbour(worker, move);
        if (beyond === undefined || !hopeful.has(beyond) || from.crates.includes(beyond)) return undefined;
        const crates = sorted(from.crates.map((crate) => (crate === worker ? beyond : crate)));
        return { worker, crates, last: { from, move } };
    }

    const start = { worker: room.worker, crates: sorted(room.crates) };
    const seen = new Map<number, Position>([[keyOf(start), start]]);
    for (const position of seen.values()) {
        if (position.crates.every((crate) => room.goals.includes(crate))) return movesTo(position);
        for (const move of DIRECTIONS) {
            const next = after(position, move);
            if (next && !seen.has(keyOf(next))) seen.set(keyOf(next), next);
        }
    }
    return undefined;
}
