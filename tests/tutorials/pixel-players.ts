// Players of the games on the OLED's own pixels.
import { GLANCE_MS, type Cell, type Handheld, type Player } from "./players.ts";

const BALL_PIXELS = [0, 1, 2];
const CLOSE_ENOUGH_PIXELS = 1.5;

/** The middle of the first solid square of the ball's size. Letters are too thin to hold one. */
export function findBall({ oled }: Handheld, from: Cell, to: Cell): Cell | undefined {
    for (let y = from.y; y <= to.y - 2; y++) {
        for (let x = from.x; x <= to.x - 2; x++) {
            const isSolid = BALL_PIXELS.every((down) =>
                BALL_PIXELS.every((on) => oled.isLit(x + on, y + down))
            );
            if (isSolid) return { x: x + 1, y: y + 1 };
        }
    }
    return undefined;
}

function middleOfLit(length: number, isLit: (at: number) => boolean): number {
    const lit = Array.from({ length }, (_, at) => at).filter(isLit);
    return lit[lit.length >> 1];
}

function slide(game: Handheld, distance: number): Promise<void> {
    if (distance < -CLOSE_ENOUGH_PIXELS) game.hold("A");
    else game.release("A");
    if (distance > CLOSE_ENOUGH_PIXELS) game.hold("B");
    else game.release("B");
    return game.advance(GLANCE_MS);
}

/** Meets the ball near the end of the bat that it is heading for, which makes a steep shot. */
export function pongPlayer(): Player {
    let lastY = 0;
    let way = 1;
    return (game) => {
        const ball = findBall(game, { x: 3, y: 0 }, { x: 124, y: 63 });
        if (!ball) return slide(game, 0);
        way = Math.sign(ball.y - lastY) || way;
        lastY = ball.y;
        return slide(game, ball.y - 4 * way - middleOfLit(64, (y) => game.oled.isLit(0, y)));
    };
}

/** The middle of each brick that is left, from the places where a full wall has them. */
export function bricksLeft({ oled }: Handheld): Cell[] {
    const places = Array.from({ length: 28 }, (_, at) => ({
        x: 10 + 18 * (at % 7),
        y: 9 + 6 * Math.floor(at / 7)
    }));
    return places.filter(({ x, y }) => oled.isLit(x - 4, y) && oled.isLit(x + 4, y));
}

/** Stays under the ball, a little to the side that sends it towards the lowest brick. */
export const breakoutPlayer: Player = (game) => {
    const ball = findBall(game, { x: 0, y: 30 }, { x: 127, y: 60 });
    const brick = bricksLeft(game).at(-1);
    if (!ball || !brick) return slide(game, 0);
    const offset = Math.max(-7, Math.min(7, (12 * (brick.x - ball.x)) / (61 - brick.y)));
    return slide(game, ball.x - offset - middleOfLit(128, (x) => game.oled.isLit(x, 63)));
};
