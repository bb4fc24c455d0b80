// A compile takes about a second, so all the samples share one, each in a file of its own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { compileOrThrow, withCompiler } from "../../tools/build/compiler.ts";
import { fromPython, toBlocks, toPython } from "../../tools/build/convert.ts";
import { gatherSources, type Files } from "../../tools/build/project.ts";
import { blocks } from "./api.ts";
import { allPages, fences, type Page } from "./pages.ts";

/** A signature shows a reporter alone, but in a program its value must go somewhere. */
function asStatement(call: string): string {
    const block = blocks.find(({ qName }) => call.startsWith(`${qName}(`));
    return block && block.retType !== "void" ? `let answer = ${call}` : call;
}

function samplesOf(page: Page): string[] {
    return [
        ...fences(page, "blocks", "block", "template", "ghost"),
        ...fences(page, "sig").map(asStatement),
        // The contributors' pages also hold Node code in these.
        ...fences(page, "typescript", "ts", "javascript", "js").filter((code) => /^pixel\w+\./m.test(code))
    ];
}

/** Gives each sample's variables and functions names of their own, since files share one scope. */
function keepApart(files: Files): Files {
    const entries = Object.entries(files).map(([name, code], index) => [
        name,
        [...code.matchAll(/^(?:let|function) (\w+)/gm)].reduce(
            (text, [, word]) => text.replace(new RegExp(`(?<![.\\w])${word}\\b`, "g"), `${word}Of${index}`),
            code
        )
    ]);
    return Object.fromEntries(entries);
}

/** Throws if a file does not compile. */
function filesWithGreyBlocks(files: Files): Promise<string[]> {
    return withCompiler(gatherSources({ files }), "simulator", (options, toolchain) => {
        const tree = compileOrThrow({ ...options, ast: true }, toolchain).ast;
        const { pxtc } = toolchain;
        const blocksInfo = pxtc.getBlocksInfo(pxtc.getApiInfo(tree, options.jres));
        const settings = { allowedArgumentTypes: ["number", "boolean", "string"] };
        return Object.keys(files).filter((name) => {
            // The decompiler makes blocks only of main.ts's variables, so each file takes that name in turn.
            const file = Object.assign(tree.getSourceFile(name), { fileName: "main.ts" });
            pxtc.annotate(tree, "main.ts", options.target);
            const { outfiles } = pxtc.decompiler.decompileToBlocks(blocksInfo, file, settings);
            file.fileName = name;
            return outfiles["main.blocks"].includes('type="typescript_');
        });
    });
}

// The type Sprite is left out, since Python's converter writes it on every handler. So are the paint fields,
// which it writes as just their drawings.
const kitNamesIn = (code: string) => code.match(/\bpixel(Play|Oled)(?!\.Sprite|\.painted)(\.\w+)+/g)?.sort();

/** The rows of every drawing, frame and map. */
const paintingsIn = (code: string) =>
    [...code.matchAll(/(?:art|Map\()`([^`]*)`/g)].map(([, text]) => text.replaceAll(" ", "").trim()).sort();

const pages = allPages();
const samples = keepApart(
    Object.fromEntries(
        pages.flatMap((page) => samplesOf(page).map((code, at) => [`${page.path}-sample-${at + 1}.ts`, code]))
    )
);

test("every sample compiles, and converts to blocks with no grey block", async () => {
    assert.ok(Object.keys(samples).length > 2 * blocks.length);
    assert.deepEqual(await filesWithGreyBlocks(samples), []);
});

test("every sample converts to Python and back, with the same blocks, choices and paintings", async () => {
    const program = Object.values(samples).join("\n");
    const back = await fromPython(await toPython(program));
    assert.deepEqual(kitNamesIn(back), kitNamesIn(program));
    assert.ok(paintingsIn(program).length > 10);
    assert.deepEqual(paintingsIn(back), paintingsIn(program));
});

test("every Python sample compiles, and converts to blocks with no grey block", async () => {
    for (const page of pages) {
        for (const python of fences(page, "python")) {
            assert.deepEqual((await toBlocks(await fromPython(python))).greyBlocks, [], page.path);
        }
    }
});

test("a grey block is noticed, and so is a variable borrowed from another sample", async () => {
    const good = { "good.ts": "let points = 1\npixelPlay.changeScore(points)" };
    const grey = { ...good, "grey.ts": "pixelPlay.changeScore(Math.randomBoolean() ? 1 : 2)" };
    assert.deepEqual(await filesWithGreyBlocks(keepApart(grey)), ["grey.ts"]);
    const borrowing = { ...good, "borrows.ts": "pixelPlay.changeScore(points)" };
    await assert.rejects(filesWithGreyBlocks(keepApart(borrowing)), /borrows\.ts.*points/);
});
