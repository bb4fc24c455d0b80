import assert from "node:assert/strict";
import { test } from "node:test";
import { Panel, type Chip } from "../../tools/panel/panel.ts";

const UPRIGHT = [0x00, 0x8d, 0x14, 0xa1, 0xc8];
const DISPLAY_ON = [0x00, 0xaf];

function patch(page: number, column: number, bytes: number[]) {
    return [0x80, 0xb0 + page, 0x80, column & 15, 0x80, 0x10 + (column >> 4), 0x40, ...bytes];
}

function blankPanel(chip: Chip = "ssd1306", columns = chip === "sh1106" ? 132 : 128) {
    const panel = new Panel({ chip });
    panel.write(UPRIGHT);
    for (let page = 0; page < 8; page++) panel.write(patch(page, 0, Array(columns).fill(0)));
    panel.write(DISPLAY_ON);
    return panel;
}

function litPoints(panel: Panel) {
    return panel.rows().flatMap((row, y) => [...row.matchAll(/#/g)].map(({ index }) => `${index},${y}`));
}

test("an SSD1306 is dark until both its pump and its display are on, and then shows noise", () => {
    const panel = new Panel();
    panel.write(DISPLAY_ON);
    assert.deepEqual([panel.isOn, panel.showedNoise, litPoints(panel)], [false, false, []]);
    panel.write(UPRIGHT);
    assert.deepEqual([panel.isOn, panel.showedNoise], [true, true]);
    assert.ok(litPoints(panel).length > 3000);
});

test("clearing first hides the noise, but an SH1106 needs its last columns cleared too", () => {
    assert.equal(blankPanel("ssd1306").showedNoise, false);
    assert.equal(blankPanel("sh1106").showedNoise, false);
    assert.equal(blankPanel("sh1106", 128).showedNoise, true);
});

test("a byte is eight pixels from the top down, and an SH1106 hides its first two columns", () => {
    const [ssd1306, sh1106] = [blankPanel("ssd1306"), blankPanel("sh1106")];
    for (const panel of [ssd1306, sh1106]) panel.write(patch(1, 20, [0x01, 0x80]));
    assert.deepEqual(litPoints(ssd1306), ["20,8", "21,15"]);
    assert.deepEqual(litPoints(sh1106), ["18,8", "19,15"]);
    assert.deepEqual(
        [ssd1306.isLit(20, 8), ssd1306.isLit(148, 0), ssd1306.isLit(NaN, 8)],
        [true, false, false]
    );
});

test("the picture can be turned, scrolled, inverted and dimmed", () => {
    const panel = blankPanel();
    panel.write(patch(0, 0, [0x02]));
    panel.write([0x00, 0xa0, 0xc0]);
    assert.deepEqual(litPoints(panel), ["127,62"]);
    panel.write([0x00, 0x41]);
    assert.deepEqual(litPoints(panel), ["127,63"]);
    panel.write([0x00, 0xa7, 0x81]);
    panel.write([0x00, 0x10]);
    assert.deepEqual([litPoints(panel).length, panel.contrast], [128 * 64 - 1, 0x10]);
});

test("an SSD1306 fills a window across or down", () => {
    for (const [mode, secondPoint] of [
        [0, "6,16"],
        [1, "5,24"]
    ] as const) {
        const panel = blankPanel();
        panel.write([0x00, 0x20, mode, 0x21, 5, 6, 0x22, 2, 3]);
        panel.write([0x40, 1, 1]);
        assert.deepEqual(litPoints(panel), ["5,16", secondPoint]);
        panel.write([0x40, 1]);
        assert.deepEqual(litPoints(panel), ["5,16", "6,16", "5,24"]);
    }
});

test("an SH1106 runs the arguments of a window command as commands", () => {
    const panel = blankPanel("sh1106");
    panel.write(patch(0, 2, [0x01]));
    panel.write([0x00, 0x21, 0x00, 0x7f]);
    assert.deepEqual(litPoints(panel), ["0,1"]);
});

test("reads give the status, and only an SH1106 gives back its RAM", () => {
    assert.deepEqual([...new Panel({ status: 3 }).read(1)], [0x43]);
    for (const [chip, expected] of [
        ["ssd1306", [0x06, 0x06]],
        ["sh1106", [0x00, 0x5a]]
    ] as const) {
        const panel = blankPanel(chip);
        panel.write(patch(0, 9, [0x5a]));
        panel.write(patch(0, 9, []));
        assert.deepEqual([...panel.read(2)], expected);
    }
});

test("a panel that loses power forgets its settings and its picture", () => {
    const panel = blankPanel();
    panel.powerOn();
    assert.equal(panel.isOn, false);
    panel.write([...UPRIGHT, 0xaf]);
    assert.equal(panel.showedNoise, true);
});
