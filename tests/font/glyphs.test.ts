import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
    DEVICE_RESOURCE_FILE,
    DEVICE_SOURCE_FILE,
    deviceResource,
    deviceSource
} from "../../tools/font/device-source.ts";
import { loadGlyphs, parseGlyphs } from "../../tools/font/glyphs.ts";

const pictures = readFileSync(new URL("../../assets/font.txt", import.meta.url), "utf8");
const glyphs = loadGlyphs();

test("the board's font is up to date with the pictures (if not, run `npm run font`)", () => {
    assert.equal(readFileSync(DEVICE_SOURCE_FILE, "utf8").replaceAll("\r\n", "\n"), deviceSource(glyphs));
    assert.equal(readFileSync(DEVICE_RESOURCE_FILE, "utf8").replaceAll("\r\n", "\n"), deviceResource(glyphs));
});

test("all 192 glyphs look different, but for the two spaces", () => {
    assert.equal(new Set([...glyphs.values()].map(String)).size, 191);
    assert.deepEqual(glyphs.get("\u00A0"), glyphs.get(" "));
});

test("characters that are easily confused differ by at least four pixels", () => {
    for (const pair of ["0O", "OD", "1l", "1I", "lI", "5S", "8B", "2Z", "6G", "9g"]) {
        const [first, second] = pair.split("").map((character) => glyphs.get(character).join(""));
        assert.ok(first.split("").filter((mark, index) => mark !== second[index]).length >= 4, pair);
    }
});

test("digits are seven rows tall, so a score sits level", () => {
    for (const digit of "0123456789") {
        const litRows = glyphs.get(digit).map((row) => row.includes("#"));
        assert.deepEqual(litRows, [true, true, true, true, true, true, true, false], digit);
    }
});

test("a file saved with CRLF and a byte-order mark gives the same font", () => {
    assert.deepEqual(parseGlyphs("\uFEFF" + pictures.replace(/\r?\n/g, "\r\n")), glyphs);
});

const group = (heading, lastRow) => `// note\n${heading}\n${"##### .....\n".repeat(7)}${lastRow}`;

for (const [fault, text, message] of [
    ["a narrow picture", group("A B", "#### ....."), /line 10: "####" must be 5 marks/],
    ["a wide picture", group("A B", "###### ....."), /line 10: "######" must be 5 marks/],
    ["a stray mark", group("A B", "##x## ....."), /line 10: "##x##" must be/],
    ["a row short of a picture", group("A B", "#####"), /line 10: expected 2 pictures, found 1/],
    ["a missing row", group("A B", ""), /line 2: expected 8 rows.*found 7/],
    ["an extra row", group("A B", "##### .....\n##### ....."), /line 2: expected 8 rows.*found 9/],
    ["an unknown character", group("A €", "##### ....."), /line 2: "€" must be a printable/],
    ["a repeated character", group("A A", "##### ....."), /line 2: "A" is drawn twice/],
    ["a missing character", group("A B", "##### ....."), /"space" has no picture/],
    ["a file saved as UTF-16", Buffer.from(pictures, "utf16le").toString(), /save it as UTF-8/]
] as const) {
    test(`${fault} is refused`, () => {
        assert.throws(() => parseGlyphs(text), message);
    });
}
