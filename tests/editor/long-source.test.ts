import assert from "node:assert/strict";
import { compileForBoards } from "../../tools/build/compile.ts";
import { embeddedSource, noise } from "../build/embedded.ts";
import { GAME, playGame, testInEditor } from "./support.ts";

declare const E;

testInEditor("a project four times the size of the kit", async ({ editor, step, elsewhere }) => {
    const kitBytes = embeddedSource((await compileForBoards(GAME, { embedSource: true })).hex).packedBytes;
    const notes = noise(3 * kitBytes);
    const holdsNotes = async ({ page }) =>
        (await page.evaluate(() => E.pkg.mainEditorPkg().files["notes.md"].content)) === notes;

    await step("built by the command, it opens", async () => {
        const project = { files: { "notes.md": notes, "main.ts": GAME } };
        await editor.dropHex((await compileForBoards(project, { embedSource: true })).hex);
        assert.ok(await holdsNotes(editor));
    });

    await step("saved by the editor, it has its true length, and plays on another computer", async () => {
        const hex = await editor.save();
        assert.ok(embeddedSource(hex).packedBytes > 3.9 * kitBytes);
        const other = await elsewhere();
        await other.editor.dropHex(hex);
        assert.ok(await holdsNotes(other.editor));
        await playGame(other.simulator);
    });
});
