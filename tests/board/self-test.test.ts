import assert from "node:assert/strict";
import { test } from "node:test";
import { gameProject } from "../../tools/build/games.ts";
import { SCORE_PAGES_BYTES } from "../../tools/build/listing.ts";
import { PixelMatrix } from "../../tools/matrix/pixel-matrix.ts";
import { Panel } from "../../tools/panel/panel.ts";
import { says, Tester } from "../self-test/tester.ts";
import { buildFor, startBoard, testOnBothBoards } from "./support.ts";

const program = gameProject("self-test", "KitronikZip64");

test("the self-test fits V1 with the two score pages free", async () => {
    assert.ok((await buildFor(program, 1)).freeBytes >= SCORE_PAGES_BYTES);
});

testOnBothBoards("the self-test passes from its first key to a power cycle", async (version) => {
    const matrix = new PixelMatrix();
    const board = await startBoard(program, version, { oled: new Panel({ chip: "sh1106" }), matrix });
    const tester = new Tester(board, (ms) => board.run(ms));
    await tester.passesKeys();
    await tester.goesOnToOled();
    assert.ok(board.tones.some(({ hertz }) => hertz > 0));
    assert.ok(board.pinLog.some(({ pin, level }) => pin === "P1" && level === 1));
    await tester.sees("frame");
    assert.ok(says(board.oled, "TWO WHOLE FRAMES?"));
    await tester.presses("B");
    await tester.answers("grid", "A");
    assert.deepEqual(
        [matrix.colour(0, 0), matrix.colour(7, 0), matrix.colour(0, 1), matrix.colour(7, 7)],
        [
            [40, 0, 0],
            [0, 40, 0],
            [0, 0, 40],
            [2, 2, 2]
        ]
    );
    assert.ok(matrix.peakMilliamps < 200);
    await tester.presses("B");
    assert.deepEqual(matrix.colour(0, 0), [0, 0, 0]);
    await tester.sees("power");

    board.powerCycle();
    await tester.sees("tick");
    assert.ok(says(board.oled, "SAVED 1", 2));
});
