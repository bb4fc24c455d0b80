import assert from "node:assert/strict";
import { basename } from "node:path";
import { test } from "node:test";
import { compileForBoards } from "../../tools/build/compile.ts";
import { fromPython, toBlocks, toPython } from "../../tools/build/convert.ts";
import { gatherSources } from "../../tools/build/project.ts";
import { loadToolchain } from "../../tools/build/toolchain.ts";
import { fences, firstTable, pagesIn, readPage } from "../docs/pages.ts";
import { finishedProgram } from "./programs.ts";

const MOST_BLOCKS = {
    "avoid-bricks": 17,
    "fly-through-gaps": 22,
    snake: 22,
    invaders: 23,
    pong: 17,
    "reaction-duel": 27,
    "oled-pong": 34,
    "oled-breakout": 31,
    "move-to-oled": 21
};
const GAMEPAD = "pixelPlay.useGamepad(pixelPlay.Gamepad.KeyestudioSmart)\n";

const index = firstTable(readPage("docs/tutorials/README.md"));

test("the index lists each tutorial once", () => {
    assert.deepEqual(
        index.map((row) => /\((.+)\)/.exec(row.Tutorial)?.[1]).sort(),
        pagesIn("tutorials")
            .map(({ path }) => basename(path))
            .sort()
    );
});

for (const page of pagesIn("tutorials")) {
    const name = basename(page.path, ".md");
    const program = finishedProgram(name);

    test(`${name}: the game has the index's number of blocks, within its limit`, async () => {
        const { count } = await toBlocks(program);
        assert.equal(count, Number(index.find((row) => row.Tutorial.includes(`(${name}.md)`))?.Blocks));
        assert.ok(count <= MOST_BLOCKS[name]);
    });

    test(`${name}: the game fits V1, even with a gamepad`, async () => {
        assert.equal((await compileForBoards(GAMEPAD + program)).v1ExcessBytes, 0);
    });

    test(`${name}: each step has a hint, and together they teach every line of the game`, () => {
        const { pxt } = loadToolchain(gatherSources("").target);
        const [, ...steps] = pxt.tutorial.parseTutorial(page.text).steps;
        assert.ok(
            steps.length >= 5 && steps.every(({ hintContentMd }) => hintContentMd?.includes("```blocks"))
        );
        const taught = [...fences(page, "template"), ...fences(page, "blocks").slice(0, -1)].join("\n");
        assert.deepEqual(
            program.split("\n").filter((line) => !taught.includes(line)),
            []
        );
        // It would replace the repository's address, which the editor has put under the same name.
        assert.deepEqual(fences(page, "package"), []);
    });
}

test("a game that has been through Python still opens as the same number of blocks", async () => {
    const program = finishedProgram("oled-breakout");
    const { count, greyBlocks } = await toBlocks(await fromPython(await toPython(program)));
    assert.deepEqual([count, greyBlocks], [(await toBlocks(program)).count, []]);
});
