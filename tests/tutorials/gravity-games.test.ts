import assert from "node:assert/strict";
import { test } from "node:test";
import { flapper, TUTORIAL_SKY } from "../../tools/players/flap.ts";
import { idle, playUntil } from "../../tools/players/machine.ts";
import { centredText, showsResult } from "../../tools/players/screens.ts";
import { oledSays } from "../../tools/players/sight.ts";
import { ledRunner } from "../../tools/players/tutorials/cave-run.ts";
import { startSimulator } from "../../tools/simulator/simulator.ts";
import { finishedProgram } from "./programs.ts";

const SCORE_Y = 24;

/** The game, with a line on the console as its round ends. */
function startCave() {
    const report = `pixelPlay.onGameOver(() => console.log(pixelPlay.rounds.result + " " + pixelPlay.score()))`;
    return startSimulator(`${finishedProgram("cave-run")}\n${report}`);
}

test("flap: a good player lasts twenty seconds, and crashes when it stops flapping", async () => {
    const game = await startSimulator(finishedProgram("flap"), { keepTransfers: false });
    assert.equal(await playUntil(game, flapper(game, TUTORIAL_SKY), () => showsResult(game), 20000), false);
    assert.ok(await playUntil(game, idle(), () => showsResult(game), 5000));
    assert.ok(oledSays(game, "GAME OVER", 2));
    assert.match(centredText(game, SCORE_Y), /^SCORE 2[1-3]$/);
});

test("cave-run: on the LEDs, a player with only A and B finds the way out", async () => {
    const game = await startCave();
    assert.ok(await playUntil(game, ledRunner(game), () => game.serial.length > 0, 20000));
    assert.match(game.serial.join(), /WIN [1-9]/);
});

test("cave-run: the rock stops a player who never jumps, and the spikes one who jumps only once", async () => {
    const game = await startCave();
    game.hold("B");
    await game.advance(5000);
    assert.equal(game.serial.join(), "");
    await game.tap("A", 60);
    await game.advance(3000);
    assert.doesNotMatch(game.serial[0], /WIN/);
});
