import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import lzma from "lzma";
import { compileForBoards } from "../../tools/build/compile.ts";
import { kitImportFile } from "../../tools/build/import-file.ts";
import { readKit } from "../../tools/build/project.ts";
import { GAME } from "./scratch.ts";

function embeddedFiles(hex: string) {
    const records = [...hex.matchAll(/^:10....0E(.{32})/gm)].map(([, data]) => data);
    const bytes = Buffer.from(records.join(""), "hex");
    const metaEnd = 16 + bytes.readUInt16LE(8);
    const meta = JSON.parse(bytes.subarray(16, metaEnd).toString());
    const text = lzma.decompress(bytes.subarray(metaEnd, metaEnd + bytes.readUInt16LE(10)));
    return JSON.parse(text.slice(meta.headerSize));
}

test("a .hex carries its source and the kit, at no cost in flash", async () => {
    const source = `// Café ☕\n${GAME}`;
    const embedded = await compileForBoards(source, { embedSource: true });
    const files = embeddedFiles(embedded.hex);
    assert.equal(files["main.ts"], source);
    assert.equal(JSON.parse(files["pxt.json"]).dependencies["pixel-play"], "pkg:pixel-play.json");
    assert.equal(JSON.parse(files["pixel-play.json"])["main.ts"], readKit()["main.ts"]);
    assert.equal(embedded.v1?.freeBytes, (await compileForBoards(source)).v1?.freeBytes);
});

test("source that a .hex cannot hold is refused, not cut short", async () => {
    const noise = createHash("shake256", { outputLength: 70000 }).digest("base64");
    const project = { files: { "main.ts": `// ${noise}` }, kit: false };
    await assert.rejects(compileForBoards(project, { embedSource: true }), /a \.hex holds 65535/);
});

test("the import file holds every file of the kit", () => {
    const { meta, source } = JSON.parse(lzma.decompress(kitImportFile()));
    assert.equal(meta.name, "pixel-play");
    assert.deepEqual(JSON.parse(source), readKit());
});
