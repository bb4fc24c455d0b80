import assert from "node:assert/strict";
import { test } from "node:test";
import { toBlocks } from "../../tools/build/convert.ts";
import { findText } from "../../tools/font/read-text.ts";
import { startSimulator } from "../../tools/simulator/simulator.ts";
import { finishedProgram } from "./programs.ts";

const program = finishedProgram("sensor-dashboard");

test("the dashboard is at most 12 blocks", async () => {
    const { count, greyBlocks } = await toBlocks(program);
    assert.deepEqual(greyBlocks, []);
    assert.ok(count <= 12, `it has ${count}`);
});

test("the dashboard follows the temperature and the light", async () => {
    const sensed = program
        .replaceAll("input.temperature()", "(pins.analogReadPin(AnalogPin.P0) - 10)")
        .replaceAll("input.lightLevel()", "pins.analogReadPin(AnalogPin.P1)");
    const board = await startSimulator(sensed);
    const isLit = (x: number, y: number) => board.oled.isLit(x, y);
    const barLength = () => board.oled.rows()[19].slice(2, -2).replaceAll(".", "").length;

    board.setAnalog("P0", 0);
    board.setAnalog("P1", 255);
    await board.advance(3000);
    assert.deepEqual([findText(isLit, "-10°C", 2), barLength()], [{ x: 0, y: 0 }, 124]);

    board.setAnalog("P0", 19);
    board.setAnalog("P1", 0);
    await board.advance(1000);
    assert.deepEqual([findText(isLit, "9°C  ", 2), barLength()], [{ x: 0, y: 0 }, 0]);
    // The bright readings are at the top left of the graph, and the dark ones at its bottom right.
    assert.deepEqual(
        [isLit(30, 24), isLit(30, 63), isLit(127, 24), isLit(127, 63)],
        [true, false, false, true]
    );
    assert.deepEqual(findText(isLit, "255"), { x: 0, y: 24 });
});
