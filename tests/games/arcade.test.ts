import assert from "node:assert/strict";
import { test } from "node:test";
import { dodgeBricks, meetBrick, seeBricks } from "../../tools/players/avoid-bricks.ts";
import { playBreakoutLevel, readBreakoutStatus, seeBreakout } from "../../tools/players/breakout.ts";
import { fire, perform } from "../../tools/players/machine.ts";
import { seePong } from "../../tools/players/pong.ts";
import { choose, readTable, sign } from "../../tools/players/screens.ts";
import { CARD_MS } from "../support/player.ts";
import { film, press, shows, start, type Game } from "./support.ts";

const ARCADE = "pixelPlay.playArcade()";
const areLedsDark = (game: Game) => game.leds().every((row) => row.every((level) => level === 0));

test("each title screen says how to get back to the menu, and that works", async () => {
    const game = await start(ARCADE);
    for (const name of ["AVOID BRICKS", "BREAKOUT"]) {
        await perform(game, choose(game, name));
        assert.ok(shows(game, "A: MENU"));
        await press(game, "A");
        assert.ok(shows(game, "ARCADE", 2) && areLedsDark(game));
    }
    await perform(game, choose(game, "PONG"));
    await perform(game, choose(game, "MENU"));
    assert.ok(shows(game, "ARCADE", 2));
});

for (const [name, fires] of [
    ["AVOID BRICKS", 0],
    ["PONG", 1],
    ["BREAKOUT", 2]
] as const) {
    test(`in mid-game, ${name} pauses and offers the menu, which has dark LEDs and starts another game`, async () => {
        const game = await start(ARCADE);
        await perform(game, choose(game, name));
        if (fires === 0) await press(game, "B");
        for (let count = 0; count < fires; count++) await perform(game, fire(game));
        for (const leaves of [false, true]) {
            await game.advance(200);
            await perform(game, fire(game));
            assert.ok(shows(game, "A: MENU"));
            await game.advance(3000);
            if (leaves) await press(game, "A");
            else await perform(game, fire(game));
            assert.deepEqual([shows(game, "ARCADE", 2), shows(game, "A: MENU")], [leaves, false]);
        }
        assert.ok((await film(game, 1000, () => areLedsDark(game))).every(Boolean));
        await perform(game, choose(game, "BREAKOUT"));
        await perform(game, fire(game));
        assert.deepEqual(readBreakoutStatus(game), { points: 0, lives: 3, level: 1 });
        assert.ok(seeBreakout(game).isServing && areLedsDark(game));
    });
}

test("A+B starts Breakout even when A goes down first and comes up last", async () => {
    const game = await start(ARCADE);
    await perform(game, choose(game, "BREAKOUT"));
    game.hold("A");
    await game.advance(200);
    await press(game, "B");
    game.release("A");
    await game.advance(100);
    assert.ok(shows(game, "LEVEL 1"));
});

test("each game keeps its own scores through a power cycle", async () => {
    const game = await start(ARCADE);
    await perform(game, choose(game, "AVOID BRICKS"));
    await perform(game, dodgeBricks(game, 4));
    await perform(game, meetBrick(game));
    await game.advance(CARD_MS);
    assert.ok(shows(game, "BEST 4"));
    await press(game, "A");
    assert.ok((await film(game, 3000, () => areLedsDark(game))).every(Boolean), "the score stops");
    await perform(game, choose(game, "BREAKOUT"));
    await perform(game, fire(game));
    const card = await perform(game, playBreakoutLevel(game, "miss"));
    await perform(game, fire(game));
    await perform(game, sign(game, "BOB"));

    const next = await start(ARCADE, { storedState: game.storedState });
    await perform(next, choose(next, "AVOID BRICKS"));
    assert.ok(shows(next, "BEST 4"));
    await press(next, "A");
    await perform(next, choose(next, "BREAKOUT"));
    await next.advance(4500);
    assert.deepEqual(readTable(next), [card?.detail.replace("SCORE", "BOB")]);
});

test("a later play block replaces an earlier one, and hundreds of them add nothing", async () => {
    const game = await start(`
        function playAll() {
            pixelPlay.playArcade()
            pixelPlay.playBreakout()
            pixelPlay.playAvoidBricks()
            basic.pause(30)
            pixelPlay.playPong()
        }
        playAll()
        basic.pause(500)
        for (let turn = 0; turn < 200; turn++) playAll()`);
    const fibers = game.fibers;
    await game.advance(8000);
    assert.deepEqual(game.serial, [], "no warning of too many handlers");
    assert.deepEqual([game.fibers <= fibers, areLedsDark(game), shows(game, "MENU")], [true, true, false]);
    await perform(game, fire(game));
    assert.ok(seePong(game).left && seeBricks(game).player === undefined);
});

test("a table of high scores does not put Avoid Bricks' scores among Breakout's", async () => {
    const game = await start(`pixelPlay.keepHighScores()\n${ARCADE}`);
    await perform(game, choose(game, "AVOID BRICKS"));
    await perform(game, dodgeBricks(game, 2));
    await perform(game, meetBrick(game));
    await game.advance(CARD_MS);
    await press(game, "A");
    await perform(game, choose(game, "BREAKOUT"));
    assert.ok((await film(game, 6000, () => shows(game, "BREAKOUT", 2))).every(Boolean), "it has no table");
});
