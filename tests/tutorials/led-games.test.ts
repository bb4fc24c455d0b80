import assert from "node:assert/strict";
import { test } from "node:test";
import { idle, perform, playUntil, press } from "../../tools/players/machine.ts";
import { replay } from "../../tools/players/screens.ts";
import { oledSays } from "../../tools/players/sight.ts";
import { appleEater, batter, dodger, flier, gunner, tailBiter } from "../../tools/players/tutorials/cells.ts";
import { startSimulator } from "../../tools/simulator/simulator.ts";
import { finishedProgram } from "./programs.ts";

// The players never see this. It saves the tests from reading a scrolling number.
const REFEREE = "\npixelPlay.onGameOver(() => serial.writeLine('' + pixelPlay.score()))";
const SEEDS = [1, 2, 3];
const MINUTE_MS = 60000;

const tapOnce = (game, button) => perform(game, press(game, [button], 35));

const GAMES = [
    { name: "avoid-bricks", winner: dodger, playMs: 30000, points: 40 },
    { name: "fly-through-gaps", winner: flier, playMs: 30000, points: 36 },
    { name: "snake", winner: appleEater, loser: tailBiter, playMs: 12000, points: 6 },
    { name: "invaders", winner: gunner, playMs: 30000, points: 18 },
    { name: "pong", winner: batter, playMs: 30000, points: 10 }
];

for (const { name, winner, loser = () => idle(), playMs, points } of GAMES) {
    test(`${name}: a good player scores, a bad one loses, and a press starts again`, async () => {
        for (const seed of SEEDS) {
            const game = await startSimulator(finishedProgram(name) + REFEREE, { seed });
            const isOver = () => game.serial.length > 0;
            await game.advance(50);
            const start = game.ledRows().map((row) => row.replaceAll("+", "."));

            assert.equal(
                await playUntil(game, winner(game), isOver, playMs),
                false,
                `seed ${seed}: lost at ${game.ms}`
            );
            assert.ok(
                await playUntil(game, loser(game), isOver, MINUTE_MS),
                `seed ${seed}: the round never ends`
            );
            assert.ok(Number(game.serial[0]) >= points, `seed ${seed}: scored ${game.serial[0]}`);

            await perform(game, replay(game));
            assert.deepEqual(
                game.ledRows().map((row) => row.replaceAll("+", ".")),
                start
            );
        }
    });
}

// On an OLED the winner and the time can be read at a glance.
const DUEL = `pixelPlay.useOled(pixelPlay.Grid.Cells5x5)\n${finishedProgram("reaction-duel")}${REFEREE}`;
const lightsAreOn = (game) => game.oled.isLit(8, 8) && game.oled.isLit(56, 56);

for (const [first, second, winner, cheated] of [
    ["A", "B", "P1 WINS", "P2 WINS"],
    ["B", "A", "P2 WINS", "P1 WINS"]
] as const) {
    test(`reaction-duel: ${first} wins by being first, and loses by being early in the next round`, async () => {
        const game = await startSimulator(DUEL);
        await game.advance(1900);
        assert.deepEqual(game.ledRows(), [".....", ".....", "..+..", ".....", "....."]);
        assert.ok(await playUntil(game, idle(5), () => lightsAreOn(game), 4200));
        await game.advance(250);
        await tapOnce(game, first);
        await tapOnce(game, second);
        assert.ok(oledSays(game, winner, 2));
        assert.ok(Math.abs(Number(game.serial[0]) - 250) <= 25, `timed at ${game.serial[0]}`);

        await perform(game, replay(game, second));
        await game.advance(1000);
        await tapOnce(game, first);
        assert.ok(oledSays(game, cheated, 2));
        assert.equal(game.serial[1], "0");
    });
}
