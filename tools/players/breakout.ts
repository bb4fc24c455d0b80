import { HEIGHT, WIDTH, type Panel } from "../panel/panel.ts";
import { fire, FRAME_MS, panelOf, steer, type Machine, type Script } from "./machine.ts";
import { awaitCard, readCard, textAt, type Card } from "./screens.ts";
import { findPaddle, Flight, Hand, reflect, type Point, type Run } from "./tracking.ts";

export interface Brick extends Point {
    /** The hits that it can still take. */
    strength: number;
}

export interface BreakoutView {
    bricks: Brick[];
    /** The lit pixels of the field that are no part of a brick or the paddle. In play, they are the ball's four. */
    loose: Point[];
    /** Its top left corner. */
    ball?: Point;
    paddle?: Run;
    isServing: boolean;
}

export const BRICK = { width: 8, height: 4, pitchX: 10, pitchY: 6, top: 14, columns: 13, rows: 4 };
export const FIELD_TOP = 9;
export const PADDLE_TOP = 61;
const BALL_PIXELS = 2;
const FACE_Y = PADDLE_TOP - BALL_PIXELS;
const PROMPT = { x: 16, y: 44 };
// The angles at which the ball leaves the middle and the end of the paddle, in radians.
const LEAST_ANGLE = 0.28;
const WIDEST_ANGLE = 1.05;
const SAFETY_PIXELS = 4;

function seeWall(panel: Panel): Brick[] {
    const bricks: Brick[] = [];
    for (let cell = 0; cell < BRICK.columns * BRICK.rows; cell++) {
        const x = (cell % BRICK.columns) * BRICK.pitchX;
        const y = Math.floor(cell / BRICK.columns) * BRICK.pitchY + BRICK.top;
        if (!panel.isLit(x, y) || !panel.isLit(x + BRICK.width - 1, y + BRICK.height - 1)) continue;
        bricks.push({
            x,
            y,
            strength: 1 + Number(panel.isLit(x + 3, y + 1)) + Number(panel.isLit(x + 1, y + 1))
        });
    }
    return bricks;
}

function seePaddle(panel: Panel): Run | undefined {
    const rows = [PADDLE_TOP, PADDLE_TOP + 1, PADDLE_TOP + 2];
    return findPaddle((x) => rows.every((y) => panel.isLit(x, y)), 0, WIDTH);
}

export function seeBreakout(machine: Machine): BreakoutView {
    const panel = panelOf(machine);
    const [bricks, paddle] = [seeWall(panel), seePaddle(panel)];
    const isServing =
        panel.isLit(PROMPT.x, PROMPT.y + 3) && textAt(machine, PROMPT.x, PROMPT.y, 5) === "PRESS";
    const known = new Uint8Array(WIDTH * HEIGHT);
    const cover = (x: number, y: number, width: number, height: number): void => {
        for (let row = y; row < y + height; row++) known.fill(1, row * WIDTH + x, row * WIDTH + x + width);
    };
    for (const { x, y } of bricks) cover(x, y, BRICK.width, BRICK.height);
    if (paddle) cover(paddle.middle - paddle.length / 2, PADDLE_TOP, paddle.length, HEIGHT - PADDLE_TOP);
    if (isServing) cover(0, PROMPT.y, WIDTH, 8);
    const loose: Point[] = [];
    for (let y = FIELD_TOP; y < HEIGHT; y++) {
        for (let x = 0; x < WIDTH; x++) if (!known[y * WIDTH + x] && panel.isLit(x, y)) loose.push({ x, y });
    }
    const isBall = loose.length === 4 && loose[3].x === loose[0].x + 1 && loose[3].y === loose[0].y + 1;
    return { bricks, loose, ball: isBall ? loose[0] : undefined, paddle, isServing };
}

export function readBreakoutStatus(machine: Machine): { points: number; lives: number; level: number } {
    return {
        points: Number(textAt(machine, 0, 0, 6)),
        lives: Number(textAt(machine, 55, 0, 4)),
        level: Number(textAt(machine, 117, 0, 2))
    };
}

/**
 * Plays one level with A and B, and returns the card that ends it: the next level's, or "GAME OVER".
 * @param aim "miss" keeps the paddle away from the ball, to end a game
 * @param look stands in for `seeBreakout`, so that a caller can check what the player sees
 */
export function* playBreakoutLevel(
    machine: Machine,
    aim: "bricks" | "miss" = "bricks",
    look = seeBreakout
): Script<Card> {
    const [flight, hand] = [new Flight(), new Hand()];
    while (!readCard(machine)) {
        const { ball, paddle, bricks, isServing } = look(machine);
        if (isServing) {
            yield* fire(machine);
        } else if (ball && paddle) {
            flight.see(ball);
            const meeting = foresee(ball, flight.heading);
            const away = meeting < WIDTH / 2 ? WIDTH : 0;
            const target = aim === "miss" ? away : meeting - offsetTowards(bricks, meeting, paddle);
            steer(machine, hand.wayTo(target, paddle.middle));
        }
        yield FRAME_MS;
    }
    steer(machine, 0);
    return yield* awaitCard(machine);
}

/** Where the middle of a falling ball will meet the paddle. It stays under one that is rising. */
function foresee(ball: Point, heading: Point | undefined): number {
    const drift = heading && heading.y > 0 ? (heading.x * (FACE_Y - ball.y)) / heading.y : 0;
    return reflect(ball.x + drift, 0, WIDTH - BALL_PIXELS) + BALL_PIXELS / 2;
}

/** How far from the paddle's middle to take the ball, to send it at the brick that is easiest to reach. */
function offsetTowards(bricks: Brick[], meeting: number, paddle: Run): number {
    const reach = (paddle.length + BALL_PIXELS) / 2;
    const offsets = bricks.map(({ x, y }) => {
        const angle = Math.atan2(x + BRICK.width / 2 - meeting, FACE_Y - y - BRICK.height);
        const share = (Math.abs(angle) - LEAST_ANGLE) / (WIDEST_ANGLE - LEAST_ANGLE);
        return { side: Math.sign(angle), pixels: share * reach };
    });
    const best = offsets.sort((one, other) => Math.abs(one.pixels - 2) - Math.abs(other.pixels - 2)).at(0);
    return best ? best.side * Math.min(Math.max(best.pixels, 1), reach - SAFETY_PIXELS) : 0;
}
