// The ready-made games, played on the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { listGames } from "../../tools/build/games.ts";
import { SELF_TEST } from "../../tools/play/downloads.ts";
import { pageGames } from "../../tools/play/games.ts";
import { eventually, hostPage, lookAtLeds, lookAtOled, oledSays, PHONE } from "./support.ts";

const games = pageGames();
const { folder, visit } = hostPage(games);

const reads = (page: Page, text: string, size = 1) => eventually(() => oledSays(page, text, size));

test("the gallery has every game, each with a picture of its own", () => {
    const names = games.map(({ name }) => name);
    assert.deepEqual([...names, SELF_TEST].sort(), listGames().sort());
    const pictures = names.map((name) => readFileSync(join(folder, "thumbnails", `${name}.svg`), "utf8"));
    assert.equal(new Set(pictures).size, names.length);
    for (const picture of pictures) assert.match(picture, /d="M\d|opacity="1.00"/);
});

test("Avoid Bricks is played by touch, on the simulator's LEDs", async () => {
    const page = await visit("#avoid-bricks", { context: PHONE });
    const brightLeds = async () => (await lookAtLeds(page)).flatMap((level, at) => (level > 0.9 ? [at] : []));
    await eventually(brightLeds, [7, 11, 13, 17]);
    await page.getByRole("button", { name: "Fire" }).tap();
    await eventually(brightLeds, [22]);
    // A slow machine may lose a round first. Then this tap starts the next.
    await eventually(async () => {
        await page.getByRole("button", { name: "Left" }).tap();
        return brightLeds();
    }, [20]);
});

test("in Pong for two, W and S move one paddle and the arrows the other", async () => {
    const page = await visit("#pong");
    const paddlesAreAt = (leftY: number, rightY: number) =>
        eventually(async () => {
            const isLit = await lookAtOled(page);
            return [isLit(2, leftY), isLit(2, 63 - leftY), isLit(125, rightY), isLit(125, 63 - rightY)];
        }, [true, false, true, false]);
    await reads(page, "PONG", 2);
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("ArrowDown");
    await reads(page, "P1: A/B");
    await page.keyboard.press("Space");
    for (const key of ["w", "ArrowDown"]) await page.keyboard.down(key);
    await paddlesAreAt(4, 59);
    for (const key of ["w", "ArrowDown"]) await page.keyboard.up(key);
    for (const key of ["s", "ArrowUp"]) await page.keyboard.down(key);
    await paddlesAreAt(59, 4);
});

test("initials entered in Breakout are in its table after a reload", async () => {
    const page = await visit();
    await reads(page, "BREAKOUT", 2);
    // Every screen on the way asks for fire, and the paddle hides in a corner.
    await page.keyboard.down("ArrowLeft");
    await eventually(async () => {
        if (await oledSays(page, "GAME OVER", 2)) return true;
        if (await oledSays(page, "PRESS FIRE")) await page.keyboard.press("Space");
        return false;
    });
    await page.keyboard.up("ArrowLeft");
    await eventually(async () => {
        if (await oledSays(page, "GAME OVER", 2)) await page.keyboard.press("Space");
        return oledSays(page, "YOUR INITIALS");
    });
    // A late press may have moved on a letter, and left goes back.
    for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
    await eventually(async () => (await lookAtOled(page))(50, 40));
    await page.keyboard.press("ArrowDown");
    await reads(page, "B", 2);
    for (let letter = 0; letter < 3; letter++) await page.keyboard.press("Space");
    await reads(page, "1 BAA");
    await page.reload();
    await reads(page, "BREAKOUT", 2);
    await reads(page, "1 BAA");
});

test("the arcade starts a game from its menu, and is offered for V2 only", async () => {
    const page = await visit();
    await page.getByRole("link", { name: "Arcade" }).first().click();
    await reads(page, "ARCADE", 2);
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await reads(page, "PONG", 2);
    assert.match(await page.locator("#needs").innerText(), /^Arcade needs a micro:bit V2 and/);
});
