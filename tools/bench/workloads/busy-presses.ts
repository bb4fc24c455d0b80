// The longest time from a key going down to the paddle moving on the OLED, in a game that has no time to spare.
import type { Board } from "../../emulator/board.ts";
import type { Trial } from "../bench.ts";
import type { Inputs } from "../inputs.ts";

const BALLS = 30;
const PRESSES = 40;
const PRESS_MS = 100;
const LIMIT_MS = 500;
const PADDLE = { x: 54, y: 60, width: 20, height: 4 };

export const BUSY_PRESSES = {
    name: `Worst key delay with ${BALLS} balls on the OLED`,
    targetMs: 60,
    program: `
        pixelPlay.useOled(pixelPlay.Grid.Pixels128x64)
        const paddle = pixelPlay.createSprite(pixelPlay.Kind.Player, ${Object.values(PADDLE).join()})
        pixelPlay.moveWithButtons(paddle, pixelPlay.Movement.LeftRight)
        for (let ball = 0; ball < ${BALLS}; ball++)
            pixelPlay.launch(pixelPlay.Kind.Ball, randint(0, 126), randint(0, 50), randint(20, 60), randint(20, 60), 2, 2)
        pixelPlay.onTouch(pixelPlay.Kind.Ball, pixelPlay.Kind.Ball, (sprite, other) => {})`
};

/** A ball is never as tall as the paddle, so only the paddle fills a column. */
function paddleX({ oled }: Board): number {
    const rows = oled?.rows().slice(PADDLE.y) ?? [];
    const columns = Array.from(rows[0], (_, x) => (rows.every((row) => row[x] === "#") ? "#" : "."));
    return columns.join("").indexOf("#".repeat(PADDLE.width));
}

export function worstDelay({ board }: Trial, inputs: Inputs): number {
    board.run(1500);
    const delays = Array.from({ length: PRESSES }, (_, press) => {
        const [pin, before] = [press % 2 === 0 ? "B" : "A", paddleX(board)] as const;
        board.hold(pin);
        const delayMs = board.runUntil(() => paddleX(board) !== before, LIMIT_MS);
        board.run(Math.max(PRESS_MS - delayMs, 0));
        board.release(pin);
        board.run(inputs.between(250, 350));
        return delayMs;
    });
    return Math.max(...delays);
}
