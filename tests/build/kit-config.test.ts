// What a kit's pxt.json may ask of the compiler, tried on a tiny kit.
import assert from "node:assert/strict";
import { test } from "node:test";
import { carriedKit } from "../../tools/build/carried-kit.ts";
import { compileOrThrow, withCompiler } from "../../tools/build/compiler.ts";
import { gatherSources } from "../../tools/build/project.ts";

const CODE = {
    "link.ts": "function greet() { radio.sendNumber(1) }",
    "art.ts": "namespace art {\n//% jres\nexport const dots = hex``\n}",
    "art.jres": JSON.stringify({ "*": { namespace: "art", dataEncoding: "base64" }, dots: "q83vEjRW" })
};
const PALETTE = ["#000000", "#123456"];
const kit = carriedKit({
    ...CODE,
    "pxt.json": JSON.stringify({
        name: "pixel-play",
        dependencies: { core: "*" },
        files: Object.keys(CODE),
        fileDependencies: { "link.ts": "radio" },
        palette: PALETTE
    })
});

const build = (source: string, wireless: string) =>
    withCompiler(
        {
            ...gatherSources({
                files: { "main.ts": source },
                dependencies: ["core", wireless, "microphone"]
            }),
            kit
        },
        "v2",
        (options, toolchain) => ({
            assembly: compileOrThrow(options, toolchain).outfiles["mbcodal-binary.asm"],
            palette: toolchain.pxt.appTarget.runtime?.palette
        })
    );

test("a file that needs radio is there with radio, and left out with Bluetooth", async () => {
    assert.match((await build("greet()", "radio")).assembly, /radio::sendRawPacket/);
    await assert.rejects(build("greet()", "bluetooth"), {
        message: "main.ts:1:1: Cannot find name 'greet'."
    });
});

test("the kit's resources and palette reach the compiler", async () => {
    const { assembly, palette } = await build("led.plot(art.dots[0], 0)", "bluetooth");
    assert.match(assembly, /abcdef123456/);
    assert.deepEqual(palette, PALETTE);
});
