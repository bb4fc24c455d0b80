import assert from "node:assert/strict";
import { test } from "node:test";
import { listBlocks } from "../../tools/bench/blocks.ts";
import { Inputs } from "../../tools/bench/inputs.ts";
import { CALL_GROUPS, GAME_STARTS } from "../../tools/bench/workloads/calls.ts";
import { DRAWINGS, PANEL_CALLS } from "../../tools/bench/workloads/drawing.ts";

const workloads = [...DRAWINGS, ...PANEL_CALLS, ...CALL_GROUPS.flat(), ...GAME_STARTS];
const codeFor = (seed: number) => workloads.map(({ code }) => code(new Inputs(seed)));

test("every public function is timed", async () => {
    const blocks = await listBlocks();
    const timed = codeFor(1).map((code) => code.timed);
    assert.ok(blocks.length > 0);
    assert.deepEqual(
        blocks.filter(({ name }) => !timed.some((code) => code.startsWith(`${name}(`))),
        []
    );
});

test("a seed repeats its inputs, and another seed draws others", () => {
    assert.deepEqual(codeFor(7), codeFor(7));
    assert.notDeepEqual(codeFor(7), codeFor(8));
});

test("a text that replaces another changes every character", () => {
    const inputs = new Inputs(1);
    const first = inputs.text(500);
    assert.ok(
        inputs
            .text(500, first)
            .split("")
            .every((character, at) => character !== first[at])
    );
});
