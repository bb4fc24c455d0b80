// Players of the games on a coarse grid, where "#" is the player and "+" is anything dimmer.
import { cellsWhere, GLANCE_MS, nudge, press, type Cell, type Handheld, type Player } from "./players.ts";

const bright = (rows: string[]) => cellsWhere(rows, (dot) => dot === "#");
const dim = (rows: string[]) => cellsWhere(rows, (dot) => dot === "+");

/** Heads for the safest column that it can reach without passing under a low brick. */
export function dodger(look: (game: Handheld) => string[]): Player {
    return (game) => {
        const rows = look(game);
        const me = bright(rows).at(0);
        if (!me) return nudge(game, 0);
        const lowestBrick = (x) => rows.findLastIndex((row) => row[x] === "+");
        const ways = [0];
        for (const step of [-1, 1]) {
            for (let way = step; rows[0][me.x + way] && lowestBrick(me.x + way) < me.y - 1; way += step)
                ways.push(way);
        }
        const danger = (way) => lowestBrick(me.x + way) + Math.abs(way) / rows[0].length;
        return nudge(game, ways.sort((one, other) => danger(one) - danger(other))[0]);
    };
}

export const flier: Player = (game) => {
    const rows = game.ledRows();
    const wallX = Math.min(...dim(rows).map(({ x }) => x));
    const gapY = rows.findIndex((row) => row[wallX] === ".");
    return nudge(game, gapY < 0 ? 0 : gapY - bright(rows)[0].y);
};

export const gunner: Player = (game) => {
    const rows = game.ledRows();
    const lowest = dim(rows).at(-1);
    const way = lowest ? lowest.x - bright(rows)[0].x : 0;
    if (!lowest || way !== 0) return nudge(game, way);
    return press(game, ["A", "B"], 100).then(() => game.advance(300));
};

export const batter: Player = (game) => {
    const rows = game.ledRows();
    const [ball, bat] = [dim(rows).at(0), bright(rows)[0]];
    if (!ball) return nudge(game, 0);
    // A ball one row above the bat may still move sideways, so cover the side with more room.
    return nudge(game, (ball.x < 2 ? ball.x : ball.x - 1) - bat.x);
};

const wrap = (cell: number) => (cell + 5) % 5;
const stepsBetween = (one: number, other: number) => Math.min(wrap(one - other), wrap(other - one));

/** Turns at most once in each cell, into the neighbour with the least `cost`. */
function snakeCharmer(cost: (isTail: boolean, stepsToApple: number, isRightTurn: boolean) => number): Player {
    let last: Cell | undefined;
    return async (game) => {
        const leds = game.leds();
        const head = bright(game.ledRows()).at(0);
        const before = last;
        last = head;
        if (!head || !before || (head.x === before.x && head.y === before.y)) return game.advance(GLANCE_MS);

        const appleLevel = Math.max(...leds.flat().filter((level) => level < 255));
        const [apple] = cellsWhere(leds, (level) => level === appleLevel);
        const ahead = { x: wrap(head.x - before.x), y: wrap(head.y - before.y) };
        const costOf = (way) => {
            const step = way === 0 ? ahead : ahead.x === 0 ? { x: way, y: 0 } : { x: 0, y: way };
            const [x, y] = [wrap(head.x + step.x), wrap(head.y + step.y)];
            const isRightTurn = wrap(step.x + ahead.y) === 0 && wrap(step.y - ahead.x) === 0;
            const isTail = leds[y][x] > 0 && leds[y][x] < appleLevel;
            return cost(isTail, stepsBetween(x, apple.x) + stepsBetween(y, apple.y), isRightTurn);
        };
        return nudge(game, [0, -1, 1].sort((one, other) => costOf(one) - costOf(other))[0]);
    };
}

export const appleEater = () => snakeCharmer((isTail, steps) => (isTail ? 99 : steps));
/** Goes round in the tightest circle, which is too small for a long snake. */
export const tailBiter = () => snakeCharmer((_isTail, _steps, isRightTurn) => (isRightTurn ? 0 : 1));
