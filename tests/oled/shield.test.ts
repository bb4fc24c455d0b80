import assert from "node:assert/strict";
import { test } from "node:test";
import { assertPicture, box } from "../support/picture.ts";
import { litLeds } from "../support/player.ts";
import { program, said, scenario } from "../support/scenarios.ts";

const OPEN = { shield: true };
const drawing = program(`
    pixelOled.rect(0, 0, 128, 64)
    for (let i = 0; i < 5; i++) { pixelOled.text("Hi " + i, 3 + i, 11 * i + 2); basic.pause(100) }`);

test("the simulator's panel shows what the OLED shows, as it changes", async () => {
    const game = await drawing(OPEN);
    await game.advance(50);
    for (let look = 0; look < 5; look++) {
        assert.deepEqual(game.shield.rows(), game.oled.rows());
        await game.advance(100);
    }
    assert.ok(game.oled.isLit(0, 0));
});

test("a panel that is slow to load is asked until it answers, and then gets its colours and the picture", async () => {
    const game = await drawing();
    await game.advance(3000);
    const types = () => game.shield.messages.map(({ type }) => type);
    assert.deepEqual([...new Set(types())], ["initialize"]);
    game.shield.isOpen = true;
    await game.advance(3000);
    assert.deepEqual(types().slice(-3), ["initialize", "set-palette", "show-image"]);
    assert.deepEqual(game.shield.rows(), game.oled.rows());
});

test("a panel that is switched off and on again gets the picture again", async () => {
    const game = await drawing(OPEN);
    await game.advance(1000);
    game.shield.send({ type: "display-off" });
    game.shield.send({ type: "display-on" });
    await game.advance(50);
    const types = game.shield.messages.filter(({ ms }) => ms >= 1000).map(({ type }) => type);
    assert.deepEqual(types, ["set-palette", "show-image"]);
});

scenario(
    "the panel shows the picture even when nothing answers on I2C, and shows it inverted",
    `pixelOled.fillRect(1, 2, 3, 4); pixelOled.invert(true)`,
    async (game) => {
        await game.advance(100);
        assertPicture(game.shield.rows(), (x, y) => !box(1, 2, 3, 4)(x, y));
    },
    { ...OPEN, oled: false }
);

scenario(
    "switched off in 'on start', the panel is never asked for, and can be switched on later",
    `pixelOled.showInSimulator(false)
    pixelOled.plot(1, 1)
    basic.pause(1000)
    pixelOled.showInSimulator(true)`,
    async (game) => {
        await game.advance(990);
        assert.deepEqual([game.shield.messages, game.oled.isLit(1, 1)], [[], true]);
        await game.advance(400);
        assertPicture(game.shield.rows(), box(1, 1, 1, 1));
    },
    OPEN
);

const steered = program(`
    useOled(Grid.Cells5x5)
    moveWithButtons(createSprite(Kind.Player, 2, 2), Movement.AllWays)
    onPress(Key.Fire, () => say("fire"))`);

test("the panel's arrows steer, its a and b fire, and its other keys do nothing, however short the press", async () => {
    const game = await steered(OPEN);
    const places = [];
    await game.advance(50);
    for (const key of ["left", "up", "right", "down", "a", "b", "menu", "power"] as const) {
        game.panelKey(key, true);
        game.panelKey(key, false);
        await game.advance(150);
        places.push(litLeds(game));
    }
    assert.equal(places.join(" "), "1,2 1,1 2,1 2,2 2,2 2,2 2,2 2,2");
    assert.deepEqual(said(game), ["fire", "fire"]);
});

test("a held arrow repeats, and a message that the kit does not know is ignored", async () => {
    const game = await steered(OPEN);
    await game.advance(50);
    game.shield.send({ type: "something new", buttonId: "up" });
    game.panelKey("left", true);
    await game.advance(1000);
    assert.equal(litLeds(game), "0,2");
});
