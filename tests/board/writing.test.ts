import assert from "node:assert/strict";
import { test } from "node:test";
import { compileForBoards } from "../../tools/build/compile.ts";
import { UPPER_LATIN } from "../../tools/font/glyphs.ts";
import { Panel } from "../../tools/panel/panel.ts";
import { startSimulator } from "../../tools/simulator/simulator.ts";
import { BOOT_MS, startBoard, testOnBothBoards } from "./support.ts";

const EVERY_LETTER = `pixelOled.print(${JSON.stringify(UPPER_LATIN.join(""))})
pixelOled.text("¿Größe?\\nété", 3, 43)
pixelOled.styledText("Ñ", 127, 43, pixelOled.Align.Right, pixelOled.Ink.Off, 2)`;
const DEGREE_FROM_ITS_CODE = `pixelOled.text("21" + String.fromCharCode(176), 0, 0)`;
const CHARTS = `for (let i = 0; i < 12; i++) {
    pixelOled.bar(i / 7, 2, 0)
    pixelOled.graph(i == 5 ? NaN : 20.25 + Math.sin(i) / 3, 0, 0, 8, 28)
    pixelOled.graph(i * 1.7e8 - 1e9, 1e300, -Infinity)
}`;

for (const [name, program] of [
    ["every Latin-1 letter", EVERY_LETTER],
    ["a degree sign made from its code", DEGREE_FROM_ITS_CODE],
    ["a chart of fractions and huge numbers", CHARTS]
]) {
    testOnBothBoards(`${name} looks as it does in the simulator`, async (version) => {
        const simulator = await startSimulator(program);
        await simulator.advance(100);
        const oled = new Panel();
        (await startBoard(program, version, { oled })).run(BOOT_MS + 500);
        assert.ok(oled.rows().join().includes("#"));
        assert.deepEqual(oled.rows(), simulator.oled.rows());
    });
}

test("a board holds only the Latin-1 letters that its program names", async () => {
    const usedBytes = async (text: string) =>
        (await compileForBoards(`pixelOled.text("${text}", 0, 0)`)).v2.usedBytes;
    assert.equal((await usedBytes("éñßüé")) - (await usedBytes("ensue")), 4 * 13);
});
