import assert from "node:assert/strict";
import { test } from "node:test";
import { readBreakoutStatus } from "../../tools/players/breakout.ts";
import { fire, perform } from "../../tools/players/machine.ts";
import { readPongScore } from "../../tools/players/pong.ts";
import { film, runsOf, shows, start, startBreakout, startPong, type Game } from "./support.ts";

const ledPictures = async (game: Game, ms: number) =>
    runsOf(await film(game, ms, () => game.ledRows().join())).map(({ value }) => value);

async function replug(game: Game) {
    game.oled.powerOn();
    game.oled.plugged = true;
    await game.advance(600);
}

for (const [block, title] of [
    ["playPong", "PONG"],
    ["playBreakout", "BREAKOUT"],
    ["playArcade", "ARCADE"]
]) {
    test(`${block} scrolls NO OLED and waits, ignoring fire, until a panel is plugged in`, async () => {
        const notice = await start(`basic.showString("NO OLED", 90)`);
        const expected = await ledPictures(notice, 3000);
        const game = await start(`pixelPlay.${block}()`, { oled: false });
        assert.ok((await ledPictures(game, 3200)).join().includes(expected.slice(2).join()));
        await perform(game, fire(game));
        await game.advance(8000);
        assert.ok((await ledPictures(game, 1500)).length > 5, "it repeats");
        await replug(game);
        assert.ok(shows(game, title, 2));
        assert.deepEqual(await ledPictures(game, 1000), [Array(5).fill(".....").join()]);
    });
}

test("a cable that comes loose pauses Pong, with no point lost", async () => {
    const game = await startPong("NORMAL");
    await game.advance(1000);
    game.oled.plugged = false;
    await game.advance(20_000);
    await replug(game);
    assert.ok(shows(game, "PAUSED", 2) && !game.oled.showedNoise);
    await perform(game, fire(game));
    assert.deepEqual(readPongScore(game), [0, 0]);
});

test("a cable that comes loose pauses Breakout, with no life lost", async () => {
    const game = await startBreakout();
    await perform(game, fire(game));
    game.oled.plugged = false;
    await game.advance(20_000);
    await replug(game);
    assert.ok(shows(game, "PAUSED", 2));
    await perform(game, fire(game));
    assert.deepEqual(readBreakoutStatus(game), { points: 0, lives: 3, level: 1 });
});
