// Breakout's rules without its drawing, which is fast enough for over a hundred games.
import assert from "node:assert/strict";
import { test } from "node:test";
import { start } from "./support.ts";

const NAMES = `
    import ball = pixelPlay.games.ball
    import breakout = pixelPlay.games.breakout
    import paddle = pixelPlay.games.paddle
    import wall = pixelPlay.games.wall
    pixelPlay.setSound(false)
    function begin(level: number) {
        breakout.startGame()
        breakout.level = level
        breakout.startLevel()
    }`;
const STEP_LIMIT = 20_000;
const GAMES = 120;

async function results(program: string, ms = 0) {
    const game = await start(NAMES + program);
    await game.advance(ms);
    return game.serial.map((line) => line.split(" ").map(Number));
}

test("a bat that only stays under the ball clears every pattern, at the first speeds and the top one", async () => {
    const games = await results(
        `
        for (let game = 0; game < ${GAMES}; game++) {
            begin((game % 8) + (game < ${GAMES - 16} ? 1 : 33))
            ball.serve(-1)
            let steps = 0, overlaps = 0, leastSlant = 1, mostSlant = 0, slowest = 2
            const speed = ball.speed
            for (; wall.liveBricks > 0 && steps < ${STEP_LIMIT}; steps++) {
                paddle.moveTo(ball.along + 256)
                const isFalling = ball.acrossSpeed > 0
                breakout.moveBall()
                if (wall.brickUnderBall() >= 0) overlaps++
                if (!isFalling || ball.acrossSpeed > 0) continue
                const slant = Math.abs(ball.alongSpeed) / speed
                leastSlant = Math.min(leastSlant, slant)
                mostSlant = Math.max(mostSlant, slant)
                slowest = Math.min(slowest, Math.sqrt(slant ** 2 + (ball.acrossSpeed / speed) ** 2))
            }
            console.log([wall.liveBricks, pixelPlay.lives(), overlaps, leastSlant, mostSlant, slowest].join(" "))
            basic.pause(1)
        }`,
        1000
    );
    assert.equal(games.length, GAMES);
    for (const [bricks, lives, overlaps, leastSlant, mostSlant, slowest] of games) {
        assert.deepEqual({ bricks, lives, overlaps }, { bricks: 0, lives: 3, overlaps: 0 });
        assert.ok(leastSlant > 0.18 && mostSlant < 0.87, "never straight up, nor nearly flat");
        assert.ok(slowest > 0.98, "a bounce keeps the speed");
    }
});

test("a bat that slides sideways into the ball bounces it once, clear of the bat", async () => {
    const slides = await results(`
        for (let depth = 0; depth < 3; depth++) {
            begin(1)
            ball.along = 100 << 8
            ball.across = (59 + depth) << 8
            ball.aim(-4, 1)
            paddle.moveTo(90 << 8)
            breakout.moveBall()
            const row = ball.across >> 8
            let falls = 0
            for (let step = 0; step < 10; step++) {
                paddle.moveTo(paddle.along + 512)
                breakout.moveBall()
                if (ball.acrossSpeed > 0) falls++
            }
            console.log([row, falls, pixelPlay.lives()].join(" "))
        }`);
    assert.deepEqual(slides, Array(3).fill([59, 0, 3]));
});

test("the side of a brick that the ball meets decides the bounce, and a corner hits one brick", async () => {
    const bounces = await results(`
        function shoot(cells: number[], x: number, y: number, angle: number, way: number) {
            begin(1)
            wall.strengths.fill(0)
            for (const cell of cells) wall.strengths[cell] = 3
            ball.along = x << 8
            ball.across = y << 8
            ball.aim(angle, way)
            let hits = 0
            while (hits == 0) {
                breakout.moveBall()
                for (const cell of cells) hits += 3 - wall.strengths[cell]
            }
            console.log([Math.sign(ball.alongSpeed), Math.sign(ball.acrossSpeed), hits].join(" "))
        }
        // Cell 21 holds the brick whose top left corner is at 50, 20.
        shoot([21], 51, 28, 4, -1)
        shoot([21], 51, 14, 4, 1)
        shoot([21], 45, 23, 15, -1)
        shoot([21], 61, 19, -15, 1)
        shoot([21, 38], 55, 27, 12, -1)`);
    assert.deepEqual(bounces.slice(0, 4), [
        [1, 1, 1],
        [1, -1, 1],
        [-1, -1, 1],
        [1, 1, 1]
    ]);
    assert.equal(bounces[4][2], 1);
});
