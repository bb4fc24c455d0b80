// released.blocks was written by version 0.1.0 of the kit, whose properties and movements were enums. Never remake it.
import assert from "node:assert/strict";
import { join } from "node:path";
import { readText } from "../../tools/build/project.ts";
import { openBlocks } from "../../tools/editor/open-blocks.ts";
import { testInEditor } from "./support.ts";

const xml = readText(join(import.meta.dirname, "released.blocks"));
const choicesIn = (text: string) => text.match(/pixelPlay\.(Property|Movement|Kind|Key|Player)\.\w+/g);

testInEditor("a project saved by 0.1.0", async ({ editor, step }) => {
    await step("its dropdowns keep their choices", async () => {
        await openBlocks(editor.page, xml);
        await editor.block("pixelPlay_changeValue").waitFor();
        await editor.showText("javascript");
        assert.equal(new Set(choicesIn(xml)).size, 15);
        assert.deepEqual(choicesIn(await editor.text()), choicesIn(xml));
    });
});
