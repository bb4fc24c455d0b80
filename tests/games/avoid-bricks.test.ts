import assert from "node:assert/strict";
import { test } from "node:test";
import { dodgeBricks, meetBrick, seeBricks } from "../../tools/players/avoid-bricks.ts";
import { perform } from "../../tools/players/machine.ts";
import { replay } from "../support/player.ts";
import { film, holdFor, KEYESTUDIO, press, runsOf, shows, start, type Game } from "./support.ts";

const PLAIN = "pixelPlay.playAvoidBricks()";
const SLOW = "pixelPlay.playAvoidBricks(5000)";
const SMALL_DIAMOND = "...../..#../.#.#./..#../.....";
const LARGE_DIAMOND = "..#../.#.#./#...#/.#.#./..#..";
const BLANK = "...../...../...../...../.....";
const ZERO = ".##../#..#./#..#./#..#./.##..";

const picture = (game: Game) => game.ledRows().join("/");

async function columnsAfter(game: Game, inputs: Parameters<typeof press>[1][]) {
    const columns = [];
    for (const input of inputs) {
        await press(game, input);
        columns.push(seeBricks(game).player);
    }
    return columns;
}

/** The frames that the brick spends on its second to fourth rows. */
async function framesPerRow(game: Game, ms: number) {
    const rows = runsOf(await film(game, ms, () => seeBricks(game).brick?.y));
    return rows.slice(1, 4).map(({ frames }) => frames);
}

test("two diamonds take turns of 500 ms, even if a key was held at power-on", async () => {
    const game = await start(`basic.pause(200)\n${PLAIN}`);
    game.hold("A");
    const turns = runsOf(await film(game, 2600, () => picture(game))).slice(2, 6);
    assert.deepEqual(
        turns.map(({ value }) => value),
        [LARGE_DIAMOND, SMALL_DIAMOND, LARGE_DIAMOND, SMALL_DIAMOND]
    );
    for (const { frames } of turns) assert.ok(Math.abs(frames - 30) <= 1, `${frames} frames`);
});

test("A+B starts in the centre, whichever goes down first", async () => {
    for (const [first, second] of [
        ["A", "B"],
        ["B", "A"]
    ] as const) {
        const game = await start(PLAIN);
        game.hold(first);
        await game.advance(40);
        assert.equal(seeBricks(game).brick?.y, 0);
        await game.tap(second, 80);
        assert.equal(seeBricks(game).player, 2);
    }
});

test("the player moves one column for each press, and stops at the sides", async () => {
    const game = await start(KEYESTUDIO + SLOW);
    assert.deepEqual(await columnsAfter(game, ["P14", "A", "P15", "A", "B"]), [2, 1, 0, 0, 1]);
    await holdFor(game, "B", 1500);
    assert.deepEqual(await columnsAfter(game, ["P13", "P13", "P13"]), [3, 4, 4]);
    game.setAnalog("P2", 512);
    await game.advance(50);
    game.setAnalog("P2", 0);
    await game.advance(50);
    assert.equal(seeBricks(game).player, 3);
});

test("a dial sets the column, and the keys still work", async () => {
    const game = await start(`pixelPlay.useDial(AnalogPin.P1)\n${SLOW}`);
    await press(game, "B");
    for (const [level, column] of [
        [1023, 4],
        [1, 0],
        [700, 3]
    ]) {
        game.setAnalog("P1", level);
        await game.advance(100);
        assert.equal(seeBricks(game).player, column);
    }
    assert.deepEqual(await columnsAfter(game, ["A"]), [2]);
});

test("a brick falls a row every 300 ms, and faster only after ten points", async () => {
    const [early, late] = [await start(PLAIN), await start(PLAIN)];
    await perform(early, dodgeBricks(early, 9));
    await perform(late, dodgeBricks(late, 60));
    for (const frames of await framesPerRow(early, 1300)) assert.ok(Math.abs(frames - 18) <= 1, `${frames}`);
    for (const frames of await framesPerRow(late, 700)) assert.ok(Math.abs(frames - 9) <= 1, `${frames}`);
});

test("a row time that is no number gives the fastest game", async () => {
    const game = await start("pixelPlay.playAvoidBricks(NaN)");
    game.hold("B");
    await game.advance(10);
    for (const frames of await framesPerRow(game, 400)) assert.ok(Math.abs(frames - 5) <= 1, `${frames}`);
});

test("a player who watches the LEDs survives 100 bricks", async () => {
    for (const seed of [1, 2]) {
        const game = await start(PLAIN, { seed });
        const columns = new Set();
        await perform(game, dodgeBricks(game, 100), { watch: () => columns.add(seeBricks(game).brick?.x) });
        assert.deepEqual(columns, new Set([0, 1, 2, 3, 4]));
    }
});

test("stepping sideways into a brick ends the round", async () => {
    const game = await start("pixelPlay.playAvoidBricks(1000)");
    await press(game, "B");
    const column = seeBricks(game).brick?.x ?? assert.fail("No brick");
    const beside = column === 0 ? 1 : column - 1;
    while (seeBricks(game).player !== beside) await press(game, beside < 2 ? "A" : "B");
    while (seeBricks(game).brick?.y !== 4) await game.advance(50);
    await press(game, column === 0 ? "A" : "B");
    assert.equal(picture(game), ZERO);
});

test("the score flashes three times, repeats, and gives way to a fresh press", async () => {
    const game = await start(PLAIN);
    await press(game, "B");
    await perform(game, meetBrick(game));
    await press(game, "A");
    const told = runsOf(await film(game, 9000, () => picture(game))).map(({ value }) => value);
    assert.deepEqual(told.slice(0, 6), [ZERO, BLANK, ZERO, BLANK, ZERO, BLANK]);
    assert.ok(told.slice(12).includes(ZERO));
    await replay(game);
    assert.deepEqual([seeBricks(game).player, seeBricks(game).brick?.y], [2, 0]);
});

test("useOled moves it to the OLED, and the best score is there after a power cycle", async () => {
    const program = `pixelPlay.useOled(pixelPlay.Grid.Cells32x16)\n${PLAIN}`;
    const game = await start(program, { oled: false });
    await perform(game, dodgeBricks(game, 12));
    await perform(game, meetBrick(game));
    game.oled.plugged = true;
    await game.advance(1000);
    assert.ok(shows(game, "GAME OVER", 2) && shows(game, "SCORE 12"));

    const next = await start(program, { storedState: game.storedState });
    assert.ok(shows(next, "PRESS A"));
    await press(next, "A");
    assert.ok(shows(next, "BEST 12"));
    assert.ok(next.oled.isLit(32, 56), "the player is in the middle of the bottom row");
});
