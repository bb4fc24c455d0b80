import assert from "node:assert/strict";
import { test } from "node:test";
import { compileForBoards } from "../../tools/build/compile.ts";
import { gameProject } from "../../tools/build/games.ts";
import type { Board, Version } from "../../tools/emulator/board.ts";
import { Symbols } from "../../tools/emulator/inspect/symbols.ts";
import { Panel } from "../../tools/panel/panel.ts";
import { dodgeBricks, meetBrick, seeBricks } from "../../tools/players/avoid-bricks.ts";
import { playBreakoutLevel, readBreakoutStatus } from "../../tools/players/breakout.ts";
import { fire, perform, tap } from "../../tools/players/machine.ts";
import { playPong, readPongScore } from "../../tools/players/pong.ts";
import { CARD_DELAY_MS, choose, readTable, sign } from "../../tools/players/screens.ts";
import { KEYESTUDIO, playFor, shows } from "../games/support.ts";
import { program } from "./programs.ts";
import { BOOT_MS, buildFor, startBoard, testOnBothBoards } from "./support.ts";

/** V1's 24,576 bytes, less the two pages of saved scores. */
const V1_BYTES = 22_528;
const PLAY_MS = 6000;

const GAMES = {
    "avoid-bricks": { step: "avoidBricks_followDial", play: (board: Board) => dodgeBricks(board, Infinity) },
    pong: { step: "pong_movePaddles", play: playPong },
    breakout: { step: "breakout_movePaddle", play: playBreakoutLevel }
};

const withPad = (game: string) => gameProject(game, "KeyestudioSmart");
const isDark = (board: Board) => !board.ledRows().join("").includes("#");

async function boot(game: string, version: Version) {
    const board = await startBoard(withPad(game), version, { oled: new Panel() });
    board.setAnalog("P1", 512);
    board.setAnalog("P2", 512);
    board.run(BOOT_MS + 200);
    return board;
}

for (const [game, { step, play }] of Object.entries(GAMES)) {
    test(`${game} with a gamepad leaves V1 its two pages for scores`, async () => {
        const { usedBytes } = await buildFor(withPad(game), 1);
        assert.ok(usedBytes <= V1_BYTES, `${usedBytes} bytes`);
    });

    testOnBothBoards(
        `${game} takes 60 steps a second, sleeps, and allocates only to score`,
        async (version) => {
            const board = await boot(game, version);
            const symbols = new Symbols(await buildFor(withPad(game), version), version);
            const steps = board.recordCalls(symbols.addressOf(`pixelPlay_games_${step}`));
            if (game !== "avoid-bricks") await perform(board, fire(board));
            const script = play(board);
            await playFor(board, script, 500);

            const before = { ms: board.ms, asleepMs: board.asleepMs, steps: steps.length };
            const flashOperations = board.flashLog.length;
            let [allocations, allocatingFrames] = [board.allocations.count, 0];
            await playFor(board, script, PLAY_MS, () => {
                if (board.allocations.count > allocations) allocatingFrames++;
                allocations = board.allocations.count;
            });
            const ms = board.ms - before.ms;
            const asleep = (board.asleepMs - before.asleepMs) / ms;
            const stepsPerSecond = ((steps.length - before.steps) * 1000) / ms;
            assert.equal(Math.round(stepsPerSecond), 60);
            assert.ok(asleep >= (board.version === 1 ? 0.67 : 0.7), `asleep for ${asleep} of the time`);
            const mostAllocatingFrames = game === "breakout" ? readBreakoutStatus(board).points / 10 : 0;
            assert.ok(allocatingFrames <= mostAllocatingFrames, `${allocatingFrames} frames allocated`);
            assert.equal(board.flashLog.length, flashOperations);
        }
    );
}

testOnBothBoards("a ready-made game that blocks keep pausing loses no 30 ms tap", async (version) => {
    const board = await program(`
        playAvoidBricks(5000)
        every(70, () => basic.pause(25))
        onPress(Key.B, () => mark(1))`)(version);
    board.run(BOOT_MS);
    board.tap("A", 40);
    board.run(300);
    for (let press = 0; press < 40; press++) {
        board.tap("B", 30);
        board.run(60 + 1.7 * press);
    }
    assert.equal(board.takeMarks().length, 40);
});

test("a program that plays no game has nothing of them", async () => {
    const { assembly } = (await compileForBoards("led.plot(0, 0)")).v2;
    assert.doesNotMatch(assembly, /pixelPlay_games_|PRESS FIRE/);
});

testOnBothBoards(
    "Avoid Bricks shows a press within 12 ms (V2) or 22 ms (V1), on average",
    async (version) => {
        const board = await startBoard(`${KEYESTUDIO}pixelPlay.playAvoidBricks(5000)`, version);
        board.run(BOOT_MS);
        await perform(board, tap(board, "B"));
        const delays = [];
        for (let press = 0; press < 100; press++) {
            const pin = (["A", "B", "P15", "P13"] as const)[press % 4];
            // The presses fall at every moment of the scheduler's tick and of the LEDs' scan.
            board.run(press * 100.618 + 1000 - board.ms);
            board.hold(pin);
            delays.push(board.runUntil(() => board.leds()[4][1 + (press % 2)] > 0, 50, 0.25));
            board.release(pin);
        }
        const mean = delays.reduce((sum, ms) => sum + ms) / delays.length;
        assert.ok(mean <= (version === 1 ? 22 : 12), `${mean} ms`);
    }
);

testOnBothBoards("Avoid Bricks saves a best score once, and replays in mid-scroll", async (version) => {
    const board = await boot("avoid-bricks", version);
    const operations = [board.flashLog.length];
    for (const bricks of [1, 0]) {
        await perform(board, dodgeBricks(board, bricks));
        assert.equal(seeBricks(board).player === undefined, false);
        await perform(board, meetBrick(board));
        board.run(2600);
        operations.push(board.flashLog.length);
    }
    assert.ok(operations[1] > operations[0]);
    assert.equal(operations[2], operations[1]);
});

testOnBothBoards("Breakout's initials are there after a power cycle", async (version) => {
    const board = await boot("breakout", version);
    await perform(board, fire(board));
    const card = await perform(board, playBreakoutLevel(board, "miss"));
    await perform(board, fire(board));
    await perform(board, sign(board, "BYC"));
    board.powerCycle().run(BOOT_MS + 4500);
    assert.deepEqual(readTable(board), [card?.detail.replace("SCORE", "BYC")]);
});

testOnBothBoards("a cable pulled in mid-picture pauses Pong, and the LEDs say so", async (version) => {
    const board = await boot("pong", version);
    await perform(board, fire(board));
    board.run(900);
    board.pullCableAfter(5);
    board.runUntil(() => !isDark(board), 1000, 10);
    board.run(2500);
    assert.ok(board.oled);
    board.oled.powerOn();
    board.oled.plugged = true;
    board.run(700);
    assert.ok(shows(board, "PAUSED", 2) && isDark(board));
    await perform(board, fire(board));
    assert.deepEqual(readPongScore(board), [0, 0]);
});

test("V2: the arcade plays all three games", async () => {
    const board = await boot("arcade", 2);
    await perform(board, choose(board, "AVOID BRICKS"));
    await perform(board, dodgeBricks(board, 1));
    await perform(board, meetBrick(board));
    board.run(CARD_DELAY_MS + 200);
    await perform(board, tap(board, "A"));
    board.run(500);
    assert.ok(isDark(board));
    await perform(board, choose(board, "BREAKOUT"));
    await perform(board, fire(board));
    await playFor(board, playBreakoutLevel(board), 3000);
    assert.ok(readBreakoutStatus(board).points > 0);

    board.powerCycle().run(BOOT_MS + 200);
    await perform(board, choose(board, "PONG"));
    await perform(board, choose(board, "EASY"));
    board.run(2500);
    assert.deepEqual(readPongScore(board), [0, 1]);
});
