import assert from "node:assert/strict";
import { test } from "node:test";
import { MICROS_WRAP_MS } from "../../tools/emulator/board.ts";
import { program, type TestBoard } from "./programs.ts";
import { BOOT_MS, testOnBothBoards } from "./support.ts";

const RUN_MS = 5000;

/** Marks the kit's time, does `given(1)` things that make V1's runtime lose time, and pauses for `given(0)`. */
const start = program(`
    while (true) {
        mark(board.millis())
        for (let i = 0; i < given(1); i++) control.millis()
        basic.pause(given(0))
    }`);

/** How far apart the kit's time and the true time have ever drifted, once it has settled. */
function driftMs(board: TestBoard): number {
    const errors = board.marks.slice(2).map(({ ms, argument }) => argument - ms);
    assert.ok(errors.length >= 3);
    return Math.max(...errors) - Math.min(...errors);
}

const LOADS = { light: [0, 0], heavy: [0, 150], "stalls of a second": [1000, 500] };
for (const [name, given] of Object.entries(LOADS)) {
    testOnBothBoards(`the kit's time stays within 3 ms of the true time: ${name}`, async (version) => {
        const board = await start(version, { given });
        board.run(RUN_MS);
        assert.ok(driftMs(board) < 3, `${driftMs(board)} ms`);
    });
}

void test("V1: the kit's time keeps true with Bluetooth on, and where microseconds overflow", async () => {
    const board = await start(1, { given: LOADS.heavy, uptimeMs: 4 * MICROS_WRAP_MS - 2000 });
    board.run(BOOT_MS);
    board.softDevice = true;
    board.run(RUN_MS);
    assert.ok(driftMs(board) < 3, `${driftMs(board)} ms`);
});
