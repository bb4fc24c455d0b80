import assert from "node:assert/strict";
import { test } from "node:test";
import { fromPython, kitApi, toBlocks, toPython } from "../../tools/build/convert.ts";
import { GAME } from "./support.ts";

test("hats, statements and reporters count as blocks, and typed values do not", async () => {
    const { count, greyBlocks } = await toBlocks("basic.forever(function () { led.plot(randint(0, 4), 2) })");
    assert.deepEqual([count, greyBlocks], [3, []]);
});

test("a variable counts, even in a slot that starts out holding it", async () => {
    const create = "let player = pixelPlay.createSprite(pixelPlay.Kind.Player, 2, 4)";
    const steer = "pixelPlay.moveWithButtons(player, pixelPlay.Movement.LeftRight)";
    assert.equal((await toBlocks(`${create}\n${steer}`)).count, (await toBlocks(create)).count + 2);
});

test("code with no block is reported as grey", async () => {
    const { greyBlocks } = await toBlocks("let a = 1\nbasic.showNumber(a > 1 ? 2 : 3)\nclass Thing {}");
    assert.equal(greyBlocks.length, 2);
    assert.equal(greyBlocks[0], "a > 1 ? 2 : 3");
});

test("a game goes to Python and back", async () => {
    const python = await toPython(GAME);
    assert.match(python, /pixelPlay\.create_sprite\(pixelPlay\.Kind\.PLAYER, 2, 4\)/);
    assert.match(await fromPython(python), /pixelPlay\.createSprite\(pixelPlay\.Kind\.Player, 2, 4\)/);
});

test("the API holds the kit's blocks and strings, and none of core's", async () => {
    const { symbols, blockStrings, tooltipStrings } = await kitApi();
    assert.ok(symbols["pixelPlay.createSprite"].attributes.blockId);
    assert.ok(blockStrings["pixelPlay.createSprite|block"]);
    assert.ok(tooltipStrings["pixelPlay.createSprite"]);
    assert.equal("basic.showNumber" in symbols, false);
});
