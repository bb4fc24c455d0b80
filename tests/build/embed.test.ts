import assert from "node:assert/strict";
import { test } from "node:test";
import lzma from "lzma";
import { compileForBoards } from "../../tools/build/compile.ts";
import { kitImportFile, newGameFile } from "../../tools/build/import-file.ts";
import { readKit } from "../../tools/build/project.ts";
import { embeddedSource, noise } from "./embedded.ts";
import { GAME } from "./support.ts";

function assertIsWholeKit(carried) {
    const kit = readKit();
    const [config, original] = [carried, kit].map((files) => JSON.parse(files["pxt.json"]));
    for (const path of original.files.filter((each) => /\.(ts|asm|jres|json)$/.test(each)))
        assert.equal(carried[path], kit[path], path);
    assert.match(carried["docs/reference/launch.md"], /^# Launch/);
    assert.equal(config.fileDependencies["docs/reference/launch.md"], undefined, "Help would not open");
    for (const path of config.files.filter((each) => each.endsWith(".ts")))
        assert.equal(config.fileDependencies[path], original.fileDependencies[path], path);
    assert.deepEqual(config.palette, original.palette);
}

test("a .hex carries its source and the kit, at no cost in flash", async () => {
    const source = `// Café ☕\n${GAME}`;
    const embedded = await compileForBoards(source, { embedSource: true });
    const files = embeddedSource(embedded.hex).files;
    assert.equal(files["main.ts"], source);
    assert.equal(JSON.parse(files["pxt.json"]).dependencies["pixel-play"], "pkg:pixel-play.json");
    assertIsWholeKit(JSON.parse(files["pixel-play.json"]));
    assert.equal(embedded.v1?.freeBytes, (await compileForBoards(source)).v1?.freeBytes);
});

for (const bytes of [63000, 66000, 300000]) {
    test(`a .hex holds ${bytes} bytes of source, and its header says so`, async () => {
        const files = { "main.ts": `// ${noise(bytes)}` };
        const { hex } = await compileForBoards({ files, kit: false }, { embedSource: true });
        assert.ok(embeddedSource(hex).files["main.ts"] === files["main.ts"]);
    });
}

for (const [kind, files, editor, blocks] of [
    ["is given blocks", { "main.ts": "led.plot(1, 2)" }, "blocksprj", /device_plot/],
    [
        "keeps its own blocks",
        { "main.blocks": "<xml></xml>", "main.ts": "led.plot(1, 2)" },
        "blocksprj",
        /^<xml><\/xml>$/
    ],
    ["opens as text if it would go grey", { "main.ts": "class Thing {}" }, "tsprj", /^$/]
] as const) {
    test(`a blocks project ${kind}`, async () => {
        const { hex } = await compileForBoards(
            { files, kit: false, opensAsBlocks: true },
            { embedSource: true }
        );
        const embedded = embeddedSource(hex).files;
        assert.equal(JSON.parse(embedded["pxt.json"]).preferredEditor, editor);
        assert.match(embedded["main.blocks"], blocks);
    });
}

test("both .mkcd files hold the kit's code, Help and translations", () => {
    const [alone, inProject] = [kitImportFile(), newGameFile()].map((file) =>
        JSON.parse(JSON.parse(lzma.decompress(file)).source)
    );
    assertIsWholeKit(alone);
    assertIsWholeKit(JSON.parse(inProject["pixel-play.json"]));
});
