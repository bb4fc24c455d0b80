import assert from "node:assert/strict";
import { test } from "node:test";
import {
    BRICK,
    playBreakoutLevel,
    readBreakoutStatus,
    seeBreakout,
    type BreakoutView,
    type Brick
} from "../../tools/players/breakout.ts";
import { fire, FRAME_MS, perform } from "../../tools/players/machine.ts";
import { readCard } from "../../tools/players/screens.ts";
import type { Point } from "../../tools/players/tracking.ts";
import {
    film,
    holdFor,
    pitches,
    playFor,
    PROMPT,
    runsOf,
    shows,
    start,
    startBreakout,
    type Game
} from "./support.ts";

const SEEDS = [1, 2];
const PATTERNS = 8;
const LEVEL_STEP_LIMIT = 15_000;
const LOOKS = ["", "#......#", "#..##..#", "########"];

const hitsLeft = ({ bricks }: BreakoutView) => bricks.reduce((sum, { strength }) => sum + strength, 0);

/** The clear pixels between the ball and a brick, which is negative if they overlap. */
function gapBetween(ball: Point, { x, y }: Brick) {
    return Math.max(x - ball.x - 2, ball.x - x - BRICK.width, y - ball.y - 2, ball.y - y - BRICK.height);
}

function assertWhole(game: Game, { x, y, strength }: Brick) {
    [LOOKS[3], LOOKS[strength], LOOKS[strength], LOOKS[3]].forEach((row, down) => {
        for (let along = 0; along < row.length; along++)
            if (game.oled.isLit(x + along, y + down) !== (row[along] === "#")) assert.fail("a marked brick");
    });
}

/** Checks each picture of one level against the one before. Two steps can fall between two pictures. */
function umpire(game: Game) {
    let before = seeBreakout(game);
    let stillFrames = 0;
    return () => {
        const view = seeBreakout(game);
        const ball = view.ball ?? assert.fail(`No ball, or marks: ${JSON.stringify(view.loose)}`);
        const last = before.ball ?? ball;
        assert.ok(view.bricks.every((brick) => gapBetween(ball, brick) >= 0));
        if (hitsLeft(view) !== hitsLeft(before)) {
            assert.ok([1, 2].includes(hitsLeft(before) - hitsLeft(view)));
            const standing = new Set(view.bricks.map((brick) => JSON.stringify(brick)));
            for (const brick of before.bricks.filter((brick) => !standing.has(JSON.stringify(brick)))) {
                assert.ok(gapBetween(ball, brick) <= 4, "a brick was hit from afar");
            }
            for (const brick of view.bricks) assertWhole(game, brick);
        }
        if (!view.isServing && !before.isServing) {
            assert.ok(Math.hypot(ball.x - last.x, ball.y - last.y) <= 6, "the ball jumped");
            stillFrames = ball.y === last.y ? stillFrames + 1 : 0;
            assert.ok(stillFrames < 6, "the ball is stuck, or flying flat");
        }
        return (before = view);
    };
}

for (const seed of SEEDS) {
    test(`seed ${seed}: a player clears every pattern, and the ball keeps the rules`, async () => {
        const game = await startBreakout("", { seed });
        const walls = [];
        let points = 0;
        for (let level = 1; level <= PATTERNS; level++) {
            const { bricks, paddle } = seeBreakout(game);
            walls.push(JSON.stringify(bricks));
            assert.equal(paddle?.length, Math.max(23 - 2 * level, 11));
            assert.equal(readBreakoutStatus(game).level, level);
            const limitMs = LEVEL_STEP_LIMIT * FRAME_MS;
            const card = await perform(game, playBreakoutLevel(game, "bricks", umpire(game)), { limitMs });
            points += 10 * level * bricks.length;
            assert.deepEqual(card, { headline: `LEVEL ${level + 1}`, detail: `SCORE ${points}` });
            await perform(game, fire(game));
        }
        assert.equal(new Set(walls).size, PATTERNS);
        assert.equal(JSON.stringify(seeBreakout(game).bricks), walls[0]);
        assert.equal(readBreakoutStatus(game).points, points);
    });
}

test("the title flashes its prompt", async () => {
    const game = await start("pixelPlay.playBreakout()");
    assert.ok(shows(game, "BREAKOUT", 2) && shows(game, PROMPT) && !shows(game, "MENU"));
    const flashes = runsOf(await film(game, 1800, () => game.oled.isLit(16, 53)));
    assert.equal(flashes.length, 4);
});

test("the ball rides the paddle until fire, and leaves to either side", async () => {
    const sides = new Set();
    for (const seed of [1, 2, 3, 4, 5, 6]) {
        const game = await startBreakout("", { seed });
        await holdFor(game, "A", 2000);
        assert.deepEqual(seeBreakout(game).ball, { x: 9, y: 59 });
        await holdFor(game, "B", 400);
        const { x } = seeBreakout(game).ball ?? assert.fail("No ball");
        await perform(game, fire(game));
        await game.advance(250);
        sides.add(Math.sign((seeBreakout(game).ball?.x ?? NaN) - x));
    }
    assert.deepEqual(sides, new Set([-1, 1]));
});

test("the paddle gathers speed, and coasts to a stop", async () => {
    const game = await startBreakout();
    const look = () => seeBreakout(game).paddle?.middle ?? NaN;
    game.hold("B");
    const pushed = await film(game, 300, look);
    game.release("B");
    const coasted = await film(game, 300, look);
    assert.ok(pushed[4] - pushed[0] < (pushed[17] - pushed[13]) / 2);
    assert.ok(coasted[8] - coasted[1] >= 3 && coasted[8] === coasted[17]);
});

test("a dial places the paddle at once, and the sound block silences the game", async () => {
    const game = await startBreakout("pixelPlay.useDial(AnalogPin.P1)\npixelPlay.setSound(false)\n");
    for (const [level, middle] of [
        [1023, 117.5],
        [1, 10.5]
    ]) {
        game.setAnalog("P1", level);
        await game.advance(40);
        assert.equal(seeBreakout(game).paddle?.middle, middle);
    }
    await playFor(game, playBreakoutLevel(game), 3000);
    assert.equal(pitches(game).size, 0);
});

test("a pause leaves the field as it was, and three misses end the game", async () => {
    const game = await startBreakout();
    await playFor(game, playBreakoutLevel(game), 15_000);
    await game.advance(120);
    const status = readBreakoutStatus(game);
    await perform(game, fire(game));
    assert.ok(shows(game, "PAUSED", 2) && shows(game, `SCORE ${status.points}`));
    await game.advance(5000);
    await perform(game, fire(game));
    assert.deepEqual(readBreakoutStatus(game), status);
    assert.equal(seeBreakout(game).bricks.length, 26 - status.points / 10);

    const lives = new Set();
    const watch = () => readCard(game) ?? lives.add(readBreakoutStatus(game).lives);
    assert.equal((await perform(game, playBreakoutLevel(game, "miss"), { watch }))?.headline, "GAME OVER");
    assert.deepEqual([...lives], [3, 2, 1]);
    assert.deepEqual(pitches(game), new Set([523, 200, 261, 175, 1046]));
    const [lost, silence] = game.tones.slice(-2);
    assert.deepEqual([lost.hertz, Math.round((silence.ms - lost.ms) / 10)], [175, 50]);
});
