import { HEIGHT, WIDTH } from "../panel/panel.ts";
import { FRAME_MS, panelOf, steer, type Machine, type Script } from "./machine.ts";
import { awaitCard, readCard, textAt, type Card } from "./screens.ts";
import { findPictures } from "./sight.ts";
import { findPaddle, Flight, Hand, reflect, type Point, type Run } from "./tracking.ts";

export interface PongView {
    /** Its top left corner. It cannot always be made out while it is over a digit. */
    ball?: Point;
    left?: Run;
    right?: Run;
}

/** An expert foresees the ball and angles the shot. A beginner chases where it was a moment ago. */
export type Skill = "expert" | "beginner";

export const BALL_PIXELS = 4;
const BALL_ROWS = [".##.", "####", "####", ".##."];
const FACE_X = 4;
const BEGINNER_DELAY_FRAMES = 15;
const EXPERT_OFFSET_PIXELS = 5.5;

export function seePong(machine: Machine): PongView {
    const panel = panelOf(machine);
    const paddleAt = (x: number, inner: number): Run | undefined =>
        findPaddle((y) => panel.isLit(x, y) && panel.isLit(inner, y), 1, HEIGHT - 1);
    const paddles = { left: paddleAt(1, 3), right: paddleAt(WIDTH - 2, WIDTH - 4) };
    const court = { from: { x: 0, y: 1 }, to: { x: WIDTH - 1, y: HEIGHT - 2 } };
    return { ...paddles, ball: findPictures(machine, BALL_ROWS, court).at(0) };
}

/** The two digits at the top of the court. One that the ball is over reads as NaN. */
export function readPongScore(machine: Machine): number[] {
    return [43, 74].map((x) => parseInt(textAt(machine, x, 4, 1, 2)));
}

/**
 * Plays the left paddle with A and B until the match ends, and returns its card.
 * @param look stands in for `seePong`, so that a caller can check what the player sees
 */
export function* playPong(machine: Machine, skill: Skill = "expert", look = seePong): Script<Card> {
    const [flight, hand] = [new Flight(), new Hand()];
    let targets = [HEIGHT / 2];
    while (!readCard(machine)) {
        const { ball, left, right } = look(machine);
        if (ball && right) {
            flight.see(ball);
            const target =
                skill === "expert" ? foresee(ball, flight.heading, right) : ball.y + BALL_PIXELS / 2;
            if (target !== undefined) targets.push(target);
            targets = targets.slice(skill === "expert" ? -1 : -BEGINNER_DELAY_FRAMES);
        }
        steer(machine, left ? hand.wayTo(targets[0], left.middle) : 0);
        yield FRAME_MS;
    }
    steer(machine, 0);
    return yield* awaitCard(machine);
}

function foresee(ball: Point, heading: Point | undefined, rival: Run): number | undefined {
    if (!heading) return undefined;
    if (heading.x >= 0) return HEIGHT / 2;
    const straight = ball.y + (heading.y * (FACE_X - ball.x)) / heading.x;
    const meeting = reflect(straight, 1, HEIGHT - 1 - BALL_PIXELS) + BALL_PIXELS / 2;
    // Near a wall, the paddle can only get to one side of the ball.
    const side = Math.abs(meeting - HEIGHT / 2) > 16 ? HEIGHT / 2 - meeting : rival.middle - meeting;
    return meeting + (side < 0 ? -EXPERT_OFFSET_PIXELS : EXPERT_OFFSET_PIXELS);
}
