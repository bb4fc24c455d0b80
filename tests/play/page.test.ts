import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { probeGame, readProbe } from "./probe.ts";
import { eventually, hostPage, PHONE } from "./support.ts";

const { folder, visit } = hostPage([probeGame("one"), probeGame("two")]);

const shows = (page: Page, name: "best" | "fires", count: number) =>
    eventually(async () => (await readProbe(page))[name], count);

async function fire(page: Page, count: number) {
    await shows(page, "fires", 0);
    for (let fires = 0; fires < count; fires++) await page.keyboard.press("Space");
    await shows(page, "fires", count);
}

async function holdTogether(page: Page, keys: string[], until: () => Promise<void>) {
    for (const key of keys) await page.keyboard.down(key);
    await until();
    for (const key of keys) await page.keyboard.up(key);
}

async function score(page: Page, points: number) {
    await fire(page, points);
    await holdTogether(page, ["ArrowLeft", "ArrowRight"], () => shows(page, "best", points));
}

test("each game keeps its own scores across a reload, until they are forgotten", async () => {
    const page = await visit();
    await score(page, 3);
    await page.getByRole("link", { name: "two" }).click();
    await shows(page, "best", 0);
    await score(page, 2);
    await page.reload();
    await shows(page, "best", 2);
    page.once("dialog", (dialog) => void dialog.accept());
    await page.getByRole("button", { name: "Forget" }).click();
    await shows(page, "best", 0);
    await page.goBack();
    await shows(page, "best", 3);
});

test("damaged scores, and an address that names no game, give the first game with no scores", async () => {
    for (const damaged of ["{", "null", '{"S/pixel-play":"not base 64!"}']) {
        const script = `localStorage["pixel-play/scores/one"] = ${JSON.stringify(damaged)}`;
        const page = await visit("#<nonsense>", { script });
        await shows(page, "best", 0);
        assert.equal(await page.title(), "one · Pixel Play");
        await page.close();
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

test("a tone is heard until it is muted, and the mute outlasts a reload", async () => {
    const script = `
        const connect = AudioNode.prototype.connect;
        AudioNode.prototype.connect = function (target) {
            if (target === this.context.destination) connect.call(this, window.ear = this.context.createAnalyser());
            return connect.call(this, target);
        };
        window.hears440 = () => {
            if (!window.ear) return false;
            const levels = new Float32Array(ear.frequencyBinCount);
            ear.smoothingTimeConstant = 0;
            ear.getFloatFrequencyData(levels);
            const loudest = Math.max(...levels);
            return loudest > -60 && Math.abs(levels.indexOf(loudest) * ear.context.sampleRate / ear.fftSize - 440) < 25;
        };`;
    const page = await visit("", { script });
    const hears = (expected: boolean) => eventually(() => page.evaluate("hears440()"), expected);
    await shows(page, "fires", 0);
    await page.keyboard.down("ArrowUp");
    await hears(true);
    await page.keyboard.press("m");
    await hears(false);
    await page.getByRole("button", { name: "Mute", pressed: true }).click();
    await hears(true);
    await page.keyboard.up("ArrowUp");
    await hears(false);
    await page.keyboard.press("m");
    await page.reload();
    await page.getByRole("button", { name: "Mute", pressed: true }).waitFor();
});

test("a program that resets starts again, and one that crashes says so and can be restarted", async () => {
    const page = await visit();
    await fire(page, 1);
    await page.keyboard.down("ArrowLeft");
    await page.keyboard.press("ArrowDown");
    await shows(page, "fires", 0);
    await page.keyboard.up("ArrowLeft");
    const status = () => page.locator("#status").innerText();
    await holdTogether(page, ["ArrowRight", "ArrowDown"], () =>
        eventually(async () => /^The game stopped: .*42/.test(await status()))
    );
    await page.getByRole("button", { name: "Restart" }).click();
    await eventually(status, "");
    await fire(page, 2);
});

test("a game holds still while its tab is hidden", async () => {
    const page = await visit();
    const setHidden = (isHidden: boolean) =>
        page.frames()[1].evaluate(`
            Object.defineProperty(document, "hidden", { value: ${isHidden}, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"))`);
    const turnsAfterFrames = async () => {
        for (let frames = 0; frames < 10; frames++) await page.evaluate("new Promise(requestAnimationFrame)");
        return (await readProbe(page)).turns;
    };
    await shows(page, "fires", 0);
    await setHidden(true);
    const turns = await turnsAfterFrames();
    assert.equal(await turnsAfterFrames(), turns);
    await setHidden(false);
    await eventually(async () => (await readProbe(page)).turns > turns);
});

test("the page works when it is opened as a file", async () => {
    await fire(await visit(pathToFileURL(join(folder, "index.html")).href), 1);
});

test("every picture loads, help is plain text, and the licences are there", async () => {
    const page = await visit();
    assert.ok(await page.evaluate("[...document.images].every((image) => image.naturalWidth > 0)"));
    assert.equal(await page.locator("#help dd").innerText(), "Counts <b>one</b>.");
    const links = await page
        .locator("footer a")
        .evaluateAll((all: HTMLAnchorElement[]) => all.map(({ href }) => href));
    assert.equal(links.length, 4);
    for (const link of links) assert.match(await (await fetch(link)).text(), /Permission is hereby granted/);
});

test("the screens and the buttons fit together on phones, upright and on their side, and on a laptop", async () => {
    for (const [width, height] of [
        [320, 568],
        [375, 667],
        [667, 375],
        [1366, 625]
    ]) {
        const page = await visit("", { context: { ...PHONE, viewport: { width, height } } });
        const boxes = await page
            .locator("#oled, #simulator, .pad button")
            .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON() as DOMRect));
        const spanPixels =
            Math.max(...boxes.map(({ bottom }) => bottom)) - Math.min(...boxes.map(({ top }) => top));
        assert.ok(spanPixels <= height, `${spanPixels} high at ${width}x${height}`);
        assert.ok(boxes.every((box) => box.width >= 40 && box.left >= 0 && box.right <= width));
        assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width);
        await page.close();
    }
});
