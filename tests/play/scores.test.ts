import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { endRound, fire, probeGame, shows } from "./probe.ts";
import { eventually, forgetScores, hostPage, openTab } from "./support.ts";

const { visit } = hostPage([probeGame("one"), probeGame("two")]);

const lists = (page: Page, text: string) => eventually(() => page.locator("#scores").textContent(), text);

async function score(page: Page, points: number) {
    await fire(page, points);
    await endRound(page, points);
}

test("each game keeps its own scores across a reload, until they are forgotten", async () => {
    const page = await visit();
    await score(page, 3);
    await page.getByRole("link", { name: "two" }).click();
    await shows(page, "best", 0);
    await score(page, 2);
    await page.reload();
    await shows(page, "best", 2);
    await forgetScores(page);
    await page.getByRole("status").getByText("The scores of two are forgotten.").waitFor();
    assert.equal(await page.evaluate("document.activeElement.id"), "forget");
    await page.evaluate("scrollTo(0, 0)");
    await shows(page, "best", 0);
    await page.goBack();
    await shows(page, "best", 3);
});

test("a tab that is in mid-game with an older best does not replace a better one", async () => {
    const page = await visit();
    const tab = await openTab(page);
    await fire(tab, 2);
    await score(page, 5);
    await lists(tab, "Best score: 5.");
    await endRound(tab, 2);
    await tab.reload();
    await shows(tab, "best", 5);
});

test("scores that are forgotten leave every tab, and a lower score then counts", async () => {
    const page = await visit();
    await score(page, 5);
    const tab = await openTab(page);
    await shows(tab, "best", 5);
    await fire(tab, 1);
    await forgetScores(page);
    await shows(tab, "best", 0);
    await score(tab, 2);
    await lists(page, "Best score: 2.");
});

test("damaged scores, and an address that names no game, give the first game with no scores", async () => {
    const page = await visit("#<nonsense>");
    for (const damaged of ["{", "null", '{"S/pixel-play":"not base 64!"}']) {
        await page.evaluate(`localStorage["pixel-play/scores/one"] = ${JSON.stringify(damaged)}`);
        await page.reload();
        await shows(page, "best", 0);
        assert.equal(await page.title(), "one · Pixel Play");
    }
});

test("a browser that stores nothing still plays, and says so", async () => {
    const script = `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("no") } })`;
    const page = await visit("", { script });
    await score(page, 1);
    await page.locator("#no-storage").waitFor();
    await page.getByRole("button", { name: "Restart" }).click();
    await shows(page, "fires", 0);
    await shows(page, "best", 1);
});
