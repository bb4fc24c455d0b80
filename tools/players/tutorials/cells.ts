// Players of the games on a coarse grid, where "#" is the player and "+" is anything dimmer.
import { FRAME_MS, press, wait, type Machine, type Script } from "../machine.ts";
import { cellsWhere } from "../sight.ts";
import type { Point } from "../tracking.ts";

const NUDGE_MS = 50;

const bright = (rows: string[]): Point[] => cellsWhere(rows, (dot) => dot === "#");
const dim = (rows: string[]): Point[] => cellsWhere(rows, (dot) => dot === "+");

/** One step: A for a way less than 0, B for one above it. */
function nudge(machine: Machine, way: number): Script {
    return way === 0 ? wait(FRAME_MS) : press(machine, [way < 0 ? "A" : "B"], NUDGE_MS);
}

/** The safest column that can be reached without passing under a low brick, counted from the player's. */
function safestWay(rows: string[], me: Point): number {
    const lowestBrick = (x: number): number => rows.findLastIndex((row) => row[x] === "+");
    const ways = [0];
    for (const step of [-1, 1]) {
        for (let way = step; rows[0][me.x + way] && lowestBrick(me.x + way) < me.y - 1; way += step)
            ways.push(way);
    }
    const danger = (way: number): number => lowestBrick(me.x + way) + Math.abs(way) / rows[0].length;
    return ways.sort((one, other) => danger(one) - danger(other))[0];
}

export function* dodger(machine: Machine, look = (): string[] => machine.ledRows()): Script {
    for (;;) {
        const rows = look();
        const me = bright(rows).at(0);
        yield* nudge(machine, me ? safestWay(rows, me) : 0);
    }
}

export function* flier(machine: Machine): Script {
    for (;;) {
        const rows = machine.ledRows();
        const wallX = Math.min(...dim(rows).map(({ x }) => x));
        const gapY = rows.findIndex((row) => row[wallX] === ".");
        yield* nudge(machine, gapY < 0 ? 0 : gapY - bright(rows)[0].y);
    }
}

export function* gunner(machine: Machine): Script {
    for (;;) {
        const rows = machine.ledRows();
        const lowest = dim(rows).at(-1);
        const way = lowest ? lowest.x - bright(rows)[0].x : 0;
        if (lowest && way === 0) {
            yield* press(machine, ["A", "B"], 100);
            yield* wait(240);
        } else {
            yield* nudge(machine, way);
        }
    }
}

export function* batter(machine: Machine): Script {
    for (;;) {
        const rows = machine.ledRows();
        const [ball, bat] = [dim(rows).at(0), bright(rows)[0]];
        // A ball one row above the bat may still move sideways, so cover the side with more room.
        yield* nudge(machine, ball ? (ball.x < 2 ? ball.x : ball.x - 1) - bat.x : 0);
    }
}

type Cost = (isTail: boolean, stepsToApple: number, isRightTurn: boolean) => number;

const wrap = (cell: number): number => (cell + 5) % 5;
const stepsBetween = (one: number, other: number): number => Math.min(wrap(one - other), wrap(other - one));

function cheapestTurn(leds: number[][], head: Point, before: Point, cost: Cost): number {
    const appleLevel = Math.max(...leds.flat().filter((level) => level < 255));
    const [apple] = cellsWhere(leds, (level) => level === appleLevel);
    const ahead = { x: wrap(head.x - before.x), y: wrap(head.y - before.y) };
    const costOf = (way: number): number => {
        const step = way === 0 ? ahead : ahead.x === 0 ? { x: way, y: 0 } : { x: 0, y: way };
        const [x, y] = [wrap(head.x + step.x), wrap(head.y + step.y)];
        const isRightTurn = wrap(step.x + ahead.y) === 0 && wrap(step.y - ahead.x) === 0;
        const isTail = leds[y][x] > 0 && leds[y][x] < appleLevel;
        return cost(isTail, stepsBetween(x, apple.x) + stepsBetween(y, apple.y), isRightTurn);
    };
    return [0, -1, 1].sort((one, other) => costOf(one) - costOf(other))[0];
}

/** Turns at most once in each cell, into the neighbour with the least `cost`. */
function* snakeCharmer(machine: Machine, cost: Cost): Script {
    let before: Point | undefined;
    for (;;) {
        const head = bright(machine.ledRows()).at(0);
        if (head && before && (head.x !== before.x || head.y !== before.y))
            yield* nudge(machine, cheapestTurn(machine.leds(), head, before, cost));
        else yield FRAME_MS;
        before = head;
    }
}

export function appleEater(machine: Machine): Script {
    return snakeCharmer(machine, (isTail, steps) => (isTail ? 99 : steps));
}

/** Goes round in the tightest circle, which is too small for a long snake. */
export function tailBiter(machine: Machine): Script {
    return snakeCharmer(machine, (_isTail, _steps, isRightTurn) => (isRightTurn ? 0 : 1));
}
