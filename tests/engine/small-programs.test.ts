// A program contains only the parts of the kit that it uses, so these are compiled one by one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FIRST_GAME } from "../../tools/bench/workloads/games.ts";
import { startSimulator } from "../../tools/simulator/simulator.ts";
import { assertSpells, film, litLeds, press, replay } from "../support/player.ts";

test("a whole game: dodge seven bricks, hit the eighth, read the score and play again", async () => {
    const game = await startSimulator(FIRST_GAME, { shield: true });
    for (let brick = 0; brick < 8; brick++) {
        await game.advance(1500 * brick + 100 - game.ms);
        const brickX = game.ledRows()[0].indexOf("+");
        const goal = brick < 7 ? (brickX + 1) % 5 : brickX;
        for (let move = 0; move < 4; move++) {
            const x = game.ledRows()[4].indexOf("#");
            if (x !== goal) await press(game, x > goal ? "P15" : "P13");
        }
    }
    await assertSpells(await film(game, 9000), "7 BEST 7");
    await replay(game, "P13");
    assert.equal(game.ledRows()[4], "..#..");
    assert.deepEqual(
        [game.transfers, game.shield.messages, game.restarts],
        [[], [], 0],
        "no OLED is looked for"
    );
});

test("a game with nothing but a key block hears the key", async () => {
    const game = await startSimulator(`pixelPlay.onPress(pixelPlay.Key.A, () => led.plot(1, 1))`);
    await game.advance(50);
    await press(game, "A");
    assert.equal(litLeds(game), "1,1");
});

test("a game with no key block can be replayed", async () => {
    const game = await startSimulator(`
        pixelPlay.onNewGame(() => { serial.writeLine("round"); pixelPlay.startCountdown(0.1) })`);
    await game.advance(150);
    await replay(game, "B");
    assert.deepEqual(game.serial, ["round", "round"]);
});

test("a button on a pin, tilt and game speed each work as the only extra block", async () => {
    const onLeft = "pixelPlay.onPress(pixelPlay.Key.Left, () => led.plot(0, 0))";
    for (const source of [
        `pixelPlay.usePin(DigitalPin.P8, pixelPlay.Key.Left); ${onLeft}`,
        `pixelPlay.useTilt(); ${onLeft}`,
        "pixelPlay.setGameSpeed(400); pixelPlay.launch(pixelPlay.Kind.Ball, 1, 0, -2, 0)"
    ]) {
        const game = await startSimulator(source);
        await game.advance(50);
        game.tilt(-600, 0);
        await game.tap("P8", 120);
        assert.equal(litLeds(game), "0,0", source);
    }
});

test("a sound with no game plays and ends", async () => {
    const game = await startSimulator(`pixelPlay.playSound(pixelPlay.Effect.Hit)`);
    await game.advance(1000);
    assert.deepEqual([game.tones[0].hertz > 0, game.tones.at(-1)?.hertz], [true, 0]);
});

test("a score with no game can be shown", async () => {
    const game = await startSimulator(`pixelPlay.changeScore(42); pixelPlay.scrollScore()`);
    await assertSpells(await film(game, 3000), "42");
});

test("an OLED block with no game needs no set-up, and leaves the LEDs to the program", async () => {
    const game = await startSimulator(`led.plot(4, 4); pixelOled.plot(5, 6)`);
    await game.advance(50);
    assert.deepEqual([game.oled.isLit(5, 6), litLeds(game)], [true, "4,4"]);
});

test("'is connected' alone finds the OLED", async () => {
    const game = await startSimulator(`serial.writeLine("" + pixelOled.isConnected())`);
    assert.deepEqual(game.serial, ["true"]);
});
