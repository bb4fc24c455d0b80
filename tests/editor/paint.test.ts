import assert from "node:assert/strict";
import { eventually, untilEqual } from "./editor.ts";
import { Easel, inkInPreview } from "./paint.ts";
import { testInEditor } from "./support.ts";

// No two of its flips and turns are alike, and it reaches each side.
const FLAG = ["#####...", "#..#....", "####....", "#.......", "#.......", "#.......", "#.....#.", "##.....#"];

/** The smallest box round the lit pixels. */
function cropped(rows: string[]): string[] {
    const lit = rows.filter((row) => row.includes("#"));
    const left = Math.min(...lit.map((row) => row.indexOf("#")));
    const right = Math.max(...lit.map((row) => row.lastIndexOf("#")));
    return lit.map((row) => row.slice(left, right + 1));
}

testInEditor("a child paints", async ({ editor, simulator, step }) => {
    const onOled = async () => cropped(await simulator.oledRows());

    await step("the first strokes can be seen in the paint editor", async () => {
        await editor.newProject();
        await editor.addKit();
        await editor.dragKitBlock("pixelOled_drawing", editor.block("pxt-on-start"));
        const easel = await Easel.open(editor);
        await easel.erase(8, 8);
        await easel.paint(FLAG);
        await untilEqual(() => easel.seen(8, 8), FLAG);
        await easel.done();
    });

    await step("the drawing is on its block, and on the simulator's OLED", async () => {
        await eventually(async () => {
            const ink = await inkInPreview(editor.block("pixelPlay_paintedDrawing"));
            // 18 of its 64 dots are lit.
            assert.ok(ink > 0.15 && ink < 0.4, `${ink} of the preview is ink`);
        });
        await untilEqual(onOled, FLAG);
    });

    await step("the drawing goes to Python and back with no dot lost", async () => {
        await editor.showText("python");
        // Unless the Python changes, the editor goes back to the blocks that it kept.
        await editor.paste(`pixelOled.clear()\n${await editor.text()}`);
        await editor.showBlocks();
        await untilEqual(
            () => editor.blockTypes(),
            ["device_forever", "pixelOled_clear", "pixelOled_drawing", "pxt-on-start"]
        );
        const easel = await Easel.open(editor);
        await untilEqual(() => easel.seen(8, 8), FLAG);
        await easel.done();
        await untilEqual(onOled, FLAG);
    });
});
