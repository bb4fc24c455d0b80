import assert from "node:assert/strict";
import { test } from "node:test";
import { readOptions } from "../../tools/bench/options.ts";
import { withTables } from "../../tools/bench/page.ts";
import { both, verdict } from "../../tools/bench/table.ts";

const SECTIONS = ["oled", "games"];
const table = (cell: string) => ({ id: "one", title: "One", columns: ["Time"], rows: [[cell]] });

test("a miss names its board, and a program that does not fit V1 misses there", () => {
    const isQuick = (ms: number) => ms <= 2;
    assert.equal(verdict({ v2: 1, v1: 2 }, isQuick), "met");
    assert.equal(verdict({ v2: 3, v1: 2 }, isQuick), "**missed** on V2");
    assert.equal(verdict({ v2: 1 }, isQuick), "**missed** on V1");
    assert.equal(both({ v2: 1630.4 }), "1,630 / too big");
});

test("rewriting a page replaces just the marked table", async () => {
    const rest = "\nMore\n\n| Kept |\n| ---- |\n\n<!-- bench: two -->\n";
    const first = await withTables(`Text\n\n<!-- bench: one -->\n${rest}`, [table("1")]);
    const second = await withTables(first, [table("$&")]);
    assert.equal(second, `Text\n\n<!-- bench: one -->\n\n| Time |\n| ---- |\n| $&   |\n${rest}`);
});

test("a table with no place on the page is an error", async () => {
    await assert.rejects(withTables("Text\n", [table("1")]), /no line "<!-- bench: one -->"/);
});

test("all sections run unless some are named", () => {
    assert.deepEqual(readOptions([], SECTIONS).sections, SECTIONS);
    const { sections, settings } = readOptions(["games", "--seed", "5"], SECTIONS);
    assert.deepEqual([sections, settings.seed], [["games"], 5]);
});

test("mistaken options are refused", () => {
    assert.throws(() => readOptions(["olde"], SECTIONS), /no section "olde"/);
    assert.throws(() => readOptions(["--seed", "1.5"], SECTIONS), /whole number/);
    assert.throws(() => readOptions(["--seed", "1", "--random"], SECTIONS), /not both/);
    assert.throws(() => readOptions(["--write", "--only", "pong"], SECTIONS), /whole tables/);
});
