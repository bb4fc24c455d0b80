import assert from "node:assert/strict";
import { withGamepad } from "../../tools/build/games.ts";
import { openAsBlocks, readComments, readLayout, TIDY } from "./layout.ts";
import { GAME, playGame, testInEditor } from "./support.ts";

declare const E;

const grid = (columns: number, rows: number) => `\`\n${`${"# . ".repeat(columns / 2)}\n`.repeat(rows)}\``;

// A grid as big as a level's.
const LEVEL = `namespace level {
    //% blockId=level_paint block="paint level" colorGridLiteral=1 imageLiteralColumns=32 imageLiteralRows=8
    //% gridLiteralPalette="#101820,#ffffff" gridLiteralPaletteNames="empty,wall"
    export function paint(cells: string): void {}
}`;
const MAIN = `/**
 * A small game. Move the dot with A and B, and then change anything that you like: nothing here can break.
 * Start with the level, which you can paint on its block.
 * Then try another speed.
 */

level.paint(${grid(32, 8)})
// The first score.
pixelPlay.setScore(3)
${GAME}
/**
 * Paint the second level here.
 */
function second() {
    level.paint(${grid(32, 8)})
    level.paint(${grid(32, 8)})
}
// Shake for the second level.
input.onGesture(Gesture.Shake, function () {
    second()
})
`;

testInEditor("a blocks project's .hex, dropped on the editor", async ({ editor, simulator, step }) => {
    const project = { files: { "level.ts": LEVEL, "main.ts": MAIN }, opensAsBlocks: true };

    await step("it opens as tidy blocks, with its gamepad and its comments", async () => {
        assert.deepEqual(await openAsBlocks(editor, withGamepad(project, "JoystickBit")), TIDY);
        const types = await editor.blockTypes();
        assert.equal(types.filter((type) => type === "level_paint").length, 3);
        assert.ok(types.includes("pixelPlay_useGamepad"));
        const { notes, onBlocks } = await readComments(editor);
        assert.deepEqual(
            notes.map((note) => note.slice(0, 12)),
            ["A small game"]
        );
        assert.deepEqual(onBlocks.sort(), [
            "Paint the second level here.",
            "Shake for the second level.",
            "The first score."
        ]);
    });

    await step("its blocks play", async () => {
        await playGame(simulator);
        await editor.page.evaluate(() => E.getEditor().blocksEditor.editor.zoomToFit());
    });

    await step("stacks that are moved onto one another are reported", async () => {
        await editor.page.evaluate(() => {
            const [one, other] = E.getEditor().blocksEditor.editor.getTopBlocks();
            one.moveTo(other.getRelativeToSurfaceXY());
        });
        assert.notDeepEqual((await readLayout(editor)).overlapping, []);
    });
});
