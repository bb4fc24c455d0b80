// Plays Brick Smash from the picture alone: meets the lowest ball, with the part of the paddle that aims at a brick.
import { WIDTH } from "../panel/panel.ts";
import { FRAME_MS, panelOf, steer, type Machine, type Script } from "./machine.ts";
import { findPictures } from "./sight.ts";
import { Flight, reflect, type Point } from "./tracking.ts";

const BALL = [".##.", "####", "####", ".##."];
const BALL_SIZE = BALL.length;
const PADDLE_Y = 60;
const TILE = 8;
const BRICK_ROWS = [1, 2, 3, 4];
const LOOK_MS = 2 * FRAME_MS;
/** How far the paddle goes between two looks. */
const STRIDE = 3;

/** The middle of each brick that can be broken. Those, unlike steel, have an unbroken top. */
export function findBricks(machine: Machine): Point[] {
    const panel = panelOf(machine);
    return BRICK_ROWS.flatMap((row) =>
        Array.from({ length: WIDTH / TILE }, (_, column) => ({ x: column * TILE, y: row * TILE }))
            .filter(({ x, y }) => [1, 2, 3, 4, 5].every((along) => panel.isLit(x + along, y)))
            .map(({ x, y }) => ({ x: x + TILE / 2, y: y + TILE / 2 }))
    );
}

/** The top left corner of each ball, the lowest last. */
export function findBalls(machine: Machine): Point[] {
    return findPictures(machine, BALL, { from: { x: 0, y: TILE }, to: { x: WIDTH - 1, y: PADDLE_Y } });
}

export function findSmashPaddle(machine: Machine): { middle: number; width: number } | undefined {
    const panel = panelOf(machine);
    const row = Array.from({ length: WIDTH }, (_, x) => (panel.isLit(x, PADDLE_Y + 2) ? "#" : ".")).join("");
    const run = /#{14,}/.exec(row);
    // Its corners are rounded off.
    return run ? { middle: run.index + run[0].length / 2, width: run[0].length + 2 } : undefined;
}

export function* brickSmashPlayer(machine: Machine): Script {
    const flight = new Flight();
    for (;;) {
        const [ball, paddle] = [findBalls(machine).at(-1), findSmashPaddle(machine)];
        let gap = 0;
        if (ball && paddle) {
            flight.see(ball);
            const landing = landingOf(ball, flight.heading);
            gap = landing - slopeToBrick(machine, landing) * (paddle.width / 2) - paddle.middle;
        }
        steer(machine, Math.abs(gap) < STRIDE - 1 ? 0 : gap);
        yield LOOK_MS;
    }
}

function landingOf(ball: Point, heading: Point | undefined): number {
    const across = heading && heading.y > 0 ? ((PADDLE_Y - BALL_SIZE - ball.y) * heading.x) / heading.y : 0;
    return reflect(ball.x + across, 0, WIDTH - BALL_SIZE) + BALL_SIZE / 2;
}

/** It picks another brick every few seconds, since steel may hide one. The paddle's very ends are too risky. */
function slopeToBrick(machine: Machine, from: number): number {
    const bricks = findBricks(machine);
    if (bricks.length === 0) return 0;
    const { x, y } = bricks[Math.floor(machine.ms / 5000) % bricks.length];
    return Math.max(-0.7, Math.min(0.7, (x - from) / (PADDLE_Y - y)));
}
