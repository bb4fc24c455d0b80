import { FRAME_MS, steer, tap, type Machine, type Script } from "./machine.ts";
import type { Point } from "./tracking.ts";

export interface BricksView {
    player?: number;
    brick?: Point;
}

const BOTTOM_ROW = 4;
const CENTRE = 2;
// The player is at full brightness, and a brick at about a quarter of it.
const BRIGHT = 150;
// A score or a diamond lights more LEDs than a player and a brick do.
const MOST_LIT_IN_PLAY = 3;

/** Both parts are missing unless a round is on. */
export function seeBricks(machine: Machine): BricksView {
    const lit = machine
        .leds()
        .flatMap((row, y) => row.flatMap((level, x) => (level ? [{ x, y, level }] : [])));
    if (lit.length > MOST_LIT_IN_PLAY) return {};
    const brick = lit.find(({ level }) => level < BRIGHT);
    return {
        player: lit.find(({ y, level }) => y === BOTTOM_ROW && level >= BRIGHT)?.x,
        brick: brick && { x: brick.x, y: brick.y }
    };
}

function isRoundOn(machine: Machine): boolean {
    const { player, brick } = seeBricks(machine);
    return player !== undefined && brick !== undefined;
}

/** Starts a round with B, and returns when `count` bricks have passed. Throws if one hits. */
export function* dodgeBricks(machine: Machine, count: number): Script {
    yield* tap(machine, "B");
    // After a result, the round begins a moment after the key is up.
    for (let frame = 0; frame < 10 && !isRoundOn(machine); frame++) yield FRAME_MS;
    let [passed, lastRow, unseenFrames] = [0, 0, 0];
    while (passed < count) {
        const { player, brick } = seeBricks(machine);
        if (brick && player !== undefined) {
            unseenFrames = 0;
            if (brick.y < lastRow - 1) passed++;
            lastRow = brick.y;
            if (brick.x === player) yield* tap(machine, player > CENTRE ? "A" : "B");
        } else if (++unseenFrames > 10) {
            throw new Error(`The round ended after ${passed} bricks.`);
        }
        yield FRAME_MS;
    }
    steer(machine, 0);
}

/** In a round: steps under the next brick that is in reach, and returns when it has hit. */
export function* meetBrick(machine: Machine): Script {
    for (let view = seeBricks(machine); view.player !== undefined; view = seeBricks(machine)) {
        const { player, brick } = view;
        if (brick && brick.x !== player) yield* tap(machine, brick.x < player ? "A" : "B");
        else yield FRAME_MS;
    }
}
