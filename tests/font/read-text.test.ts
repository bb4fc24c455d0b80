import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DEVICE_SOURCE_FILE } from "../../tools/font/device-source.ts";
import { OTHER_CHARACTER } from "../../tools/font/glyphs.ts";
import { UNREADABLE, findText, readText } from "../../tools/font/read-text.ts";

// Screens are drawn from the board's own bytes, so these tests also check the byte layout.
const HEADER_BYTES = 8;
const literal = /hex`([^`]*)`/.exec(readFileSync(DEVICE_SOURCE_FILE, "utf8"))[1];
const columns = Buffer.from(literal.replace(/\s/g, ""), "hex").subarray(HEADER_BYTES);

function screenShowing(text: string, left: number, top: number, size = 1) {
    return (screenX, screenY) => {
        const x = Math.floor((screenX - left) / size);
        const y = Math.floor((screenY - top) / size);
        if (x < 0 || x >= text.length * 6 || x % 6 === 5 || y < 0 || y > 7) return false;
        const glyph = Math.min(text.charCodeAt(Math.floor(x / 6)) - 32, 95);
        return ((columns[glyph * 5 + (x % 6)] >> y) & 1) === 1;
    };
}

test("every printable character reads back at single and double size", () => {
    for (let code = 32; code <= 126; code++) {
        const text = `A${String.fromCharCode(code)}z`;
        for (const size of [1, 2])
            assert.equal(readText(screenShowing(text, 3, 5, size), 3, 5, 3, size), text);
    }
});

test("any other character shows as the box", () => {
    const screen = screenShowing("Zo€", 0, 0);
    assert.equal(readText(screen, 0, 0, 3), `Zo${OTHER_CHARACTER}`);
    assert.deepEqual(findText(screen, "Zo€"), { x: 0, y: 0 });
});

test("one stray pixel makes its character unreadable", () => {
    const screen = screenShowing("42", 0, 0, 2);
    const damaged = (x, y) => screen(x, y) || (x === 13 && y === 15);
    assert.equal(readText(damaged, 0, 0, 2, 2), `4${UNREADABLE}`);
});

test("text is found only with its own wording and size", () => {
    const screen = screenShowing("GAME OVER", 11, 21, 2);
    assert.deepEqual(findText(screen, "GAME OVER", 2), { x: 11, y: 21 });
    assert.equal(findText(screen, "GAME OVER"), undefined);
    assert.equal(findText(screen, "GAME 0VER", 2), undefined);
});

test("text is found in the last corner, but not once the edge cuts it", () => {
    assert.deepEqual(findText(screenShowing("10", 117, 57), "10"), { x: 117, y: 57 });
    assert.equal(findText(screenShowing("10", 118, 57), "10"), undefined);
});

test("a search for blank text is refused", () => {
    assert.throws(() => findText(() => false, " "), /Blank text/);
});
