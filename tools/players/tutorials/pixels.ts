// Players of the games on the OLED's own pixels.
import { HEIGHT, WIDTH } from "../../panel/panel.ts";
import { FRAME_MS, panelOf, steer, type Machine, type Script } from "../machine.ts";
import { findPictures, type Area } from "../sight.ts";
import type { Point } from "../tracking.ts";

// Letters are too thin to hold this.
const BALL_ROWS = ["###", "###", "###"];
const CLOSE_ENOUGH_PIXELS = 1.5;

/** Its middle. */
function findBall(machine: Machine, area: Area): Point | undefined {
    const corner = findPictures(machine, BALL_ROWS, area).at(0);
    return corner && { x: corner.x + 1, y: corner.y + 1 };
}

function middleOfLit(length: number, isLit: (at: number) => boolean): number {
    const lit = Array.from({ length }, (_, at) => at).filter(isLit);
    return lit[lit.length >> 1];
}

function* slide(machine: Machine, distance: number): Script {
    steer(machine, Math.abs(distance) > CLOSE_ENOUGH_PIXELS ? distance : 0);
    yield FRAME_MS;
}

/** Meets the ball near the end of the bat that it is heading for, which makes a steep shot. */
export function* pongPlayer(machine: Machine): Script {
    const panel = panelOf(machine);
    let [lastY, way] = [0, 1];
    for (;;) {
        const ball = findBall(machine, { from: { x: 3, y: 0 }, to: { x: 124, y: 63 } });
        if (ball) [lastY, way] = [ball.y, Math.sign(ball.y - lastY) || way];
        yield* slide(machine, ball ? ball.y - 4 * way - middleOfLit(HEIGHT, (y) => panel.isLit(0, y)) : 0);
    }
}

/** The middle of each brick that is left, from the places where a full wall has them. */
export function bricksLeft(machine: Machine): Point[] {
    const panel = panelOf(machine);
    const places = Array.from({ length: 28 }, (_, at) => ({
        x: 10 + 18 * (at % 7),
        y: 9 + 6 * Math.floor(at / 7)
    }));
    return places.filter(({ x, y }) => panel.isLit(x - 4, y) && panel.isLit(x + 4, y));
}

/** Stays under the ball, a little to the side that sends it towards the lowest brick. */
export function* breakoutPlayer(machine: Machine): Script {
    const panel = panelOf(machine);
    for (;;) {
        const ball = findBall(machine, { from: { x: 0, y: 30 }, to: { x: 127, y: 60 } });
        const brick = bricksLeft(machine).at(-1);
        if (ball && brick) {
            const offset = Math.max(-7, Math.min(7, (12 * (brick.x - ball.x)) / (61 - brick.y)));
            yield* slide(machine, ball.x - offset - middleOfLit(WIDTH, (x) => panel.isLit(x, HEIGHT - 1)));
        } else {
            yield* slide(machine, 0);
        }
    }
}
