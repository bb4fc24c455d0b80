import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import lzma from "lzma";
import { compileForBoards } from "../../tools/build/compile.ts";
import { compileOrThrow, withCompiler } from "../../tools/build/compiler.ts";
import { kitImportFile, kitThatFits } from "../../tools/build/import-file.ts";
import { gatherSources, readKit } from "../../tools/build/project.ts";
import { GAME } from "./scratch.ts";

const noise = (bytes) => createHash("shake256", { outputLength: bytes }).digest("base64");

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
    const project = { files: { "main.ts": `// ${noise(70000)}` }, kit: false };
    await assert.rejects(compileForBoards(project, { embedSource: true }), /a \.hex holds 65535/);
});

test("the import file holds the kit's help, and code that compiles to the same program", async () => {
    const { meta, source } = JSON.parse(lzma.decompress(kitImportFile()));
    assert.equal(meta.name, "pixel-play");
    const carried = JSON.parse(source);
    assert.match(carried["docs/reference/launch.md"], /^# Launch/);
    assert.match(carried["src/blocks/sprites.ts"], /Takes a sprite out of the game/);
    const sources = gatherSources("pixelPlay.playArcade()");
    const build = (kit) =>
        withCompiler(
            { ...sources, kit },
            "v2",
            (options, toolchain) => compileOrThrow(options, toolchain).outfiles["mbcodal-binary.asm"]
        );
    const instructions = (listing) => listing.match(/^\s+[a-z]+\b/gm).map((line) => line.trim());
    assert.deepEqual(instructions(await build(carried)), instructions(await build(sources.kit)));
});

test("translated tooltips are left out of the import file when they would crowd out the program", () => {
    const kitWith = (tooltips) => {
        const files = {
            "main.ts": "",
            "_locales/fr/pixel-play-strings.json": "{}",
            "_locales/fr/pixel-play-jsdoc-strings.json": tooltips
        };
        return { ...files, "pxt.json": JSON.stringify({ files: Object.keys(files) }) };
    };
    const listed = (kit) => JSON.parse(kitThatFits(kit)["pxt.json"]).files;
    assert.equal(listed(kitWith("{}")).length, 3);
    assert.deepEqual(listed(kitWith(noise(60000))), ["main.ts", "_locales/fr/pixel-play-strings.json"]);
    assert.throws(() => kitThatFits({ ...kitWith("{}"), "main.ts": noise(60000) }), /no room for a program/);
});
