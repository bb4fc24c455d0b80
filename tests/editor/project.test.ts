import assert from "node:assert/strict";
import { separateUniversalHex } from "@microbit/microbit-universal-hex";
import { compileForSimulator } from "../../tools/build/compile.ts";
import { fromPython } from "../../tools/build/convert.ts";
import { readKit } from "../../tools/build/project.ts";
import { KIT_URL } from "../../tools/editor/address.ts";
import { Board } from "../../tools/emulator/board.ts";
import { Panel } from "../../tools/panel/panel.ts";
import { blocks as allBlocks, subcategoryOf } from "../docs/api.ts";
import { eventually, untilEqual, untilMatch } from "./editor.ts";
import { GAME, playerAt, playGame, testInEditor } from "./support.ts";

declare const E;

// On a screen 1366 pixels wide, the toolbox has this much room for a block.
const WIDEST_BLOCK = 780;

// A hidden block is only ever the shadow in another's slot.
const blocks = allBlocks.filter(({ attributes }) => !attributes.blockHidden);

testInEditor("a child makes a game", async (session) => {
    const { editor, simulator, step } = session;
    let hex = "";
    let oledAtStart: string[] = [];

    await step("the kit is added by its address, and brings two categories", async () => {
        await editor.newProject();
        const categories = () => editor.shown(".blocklyTreeLabel").allInnerTexts();
        const known = [...(await categories()), ...blocks.map(subcategoryOf)];
        await editor.addKit(KIT_URL);
        await untilEqual(
            async () => (await categories()).filter((name) => !known.includes(name)),
            ["Pixel Play", "Pixel OLED"]
        );
    });

    await step("the editor can read the kit's translations", async () => {
        const key = "pixelPlay.onNewGame|block";
        const french = JSON.parse(readKit()["_locales/fr/pixel-play-strings.json"]);
        // The editor's own translations are in its cloud, so it cannot be switched to French here.
        const strings = await editor.page.evaluate(() =>
            E.pkg.mainPkg.deps["pixel-play"].packageLocalizationStringsAsync("fr")
        );
        assert.ok(french[key]);
        assert.equal(strings[key], french[key]);
    });

    const rowOf = (block) => [block.namespace, subcategoryOf(block)].join();
    for (const row of new Set(blocks.map(rowOf))) {
        const [namespace, subcategory] = row.split(",");
        await step(`${namespace} ${subcategory} offers its blocks, and none is too wide`, async () => {
            const expected = blocks
                .filter((block) => rowOf(block) === row)
                .map(({ attributes }) => attributes.blockId);
            await editor.open(namespace, subcategory);
            await untilEqual(
                async () => (await editor.offered()).map(({ type }) => type).sort(),
                expected.sort()
            );
            assert.deepEqual(
                (await editor.offered()).filter(({ width }) => width > WIDEST_BLOCK),
                []
            );
        });
    }

    await step("what the JavaScript and Python toolboxes insert compiles", async () => {
        const snippets = (isPython: boolean) =>
            Promise.all(blocks.map(({ qName }) => editor.snippet(qName, isPython)));
        const [script, python] = [await snippets(false), await snippets(true)];
        // The other snippets use three sprites, which the snippet of createSprite makes.
        const at = blocks.findIndex(({ name }) => name === "createSprite");
        const program = (lines: string[]) => {
            const declare = (name: string) => lines[at].replace(/\w+ =/, `${name} =`);
            return [...["mySprite", "sprite", "other"].map(declare), ...lines.toSpliced(at, 1)].join("\n");
        };
        await assert.doesNotReject(compileForSimulator(program(script)));
        await assert.doesNotReject(fromPython(program(python)));
    });

    await step("two dragged blocks make a sprite", async () => {
        await editor.drag("pixelPlay", "pixelPlay_onNewGame", { x: 700, y: 400 });
        await editor.drag("pixelPlay", "variables_set", editor.block("pixelPlay_onNewGame"));
        await untilEqual(() => simulator.ledRows(), playerAt(2));
    });

    await step("Help opens the block's page, with its example as blocks", async () => {
        const page = await editor.help("pixelPlay_onNewGame");
        await page.getByRole("heading", { name: /on new game/i }).waitFor();
        await page.locator("svg .pixelPlay_createSprite, img.blocks").first().waitFor();
    });

    await step("the blocks go to JavaScript, to Python and back", async () => {
        await editor.page.click("#sidedocstoggle");
        await editor.showText("javascript");
        assert.match(
            await editor.text(),
            /mySprite = pixelPlay\.createSprite\(pixelPlay\.Kind\.Player, 2, 4\)/
        );
        await editor.showText("python");
        assert.match(
            await editor.text(),
            /mySprite = pixelPlay\.create_sprite\(pixelPlay\.Kind\.PLAYER, 2, 4\)/
        );
        // Unless the Python changes, the editor goes back to the blocks that it kept.
        await editor.paste((await editor.text()).replace("2, 4", "0, 4"));
        await editor.showBlocks();
        await untilEqual(
            () => editor.blockTypes(),
            ["device_forever", "pixelPlay_createSprite", "pixelPlay_onNewGame", "variables_set"]
        );
        await untilEqual(() => simulator.ledRows(), playerAt(0));
    });

    await step("A and B play in the simulator", async () => {
        await editor.showText("javascript");
        await editor.paste(GAME);
        await playGame(simulator);
    });

    await step("one more block shows the OLED, and the panel steers", async () => {
        await editor.paste(`pixelPlay.useOled(pixelPlay.Grid.Cells16x8)\n${GAME}`);
        // Cells are 8 pixels wide, and the player is in row 4.
        const playerColumn = async () => Math.floor((await simulator.oledRows())[4 * 8 + 3].indexOf("#") / 8);
        await untilEqual(playerColumn, 2);
        oledAtStart = await simulator.oledRows();
        await eventually(async () => {
            await simulator.panel.getByRole("button", { name: "right" }).click({ force: true });
            assert.ok((await playerColumn()) > 2);
        });
        await eventually(async () => {
            await simulator.panel.locator("canvas").press("ArrowLeft");
            assert.equal(await playerColumn(), 0);
        });
    });

    await step("the saved .hex plays on V1 and V2, with the picture that the simulator showed", async () => {
        hex = await editor.save();
        for (const version of [1, 2] as const) {
            const oled = new Panel();
            const board = new Board(separateUniversalHex(hex)[version - 1].hex, version, { oled });
            try {
                board.run(1500);
                assert.deepEqual(oled.rows(), oledAtStart);
                board.tap("B");
                board.run(200);
                assert.deepEqual(
                    oled.rows(),
                    oledAtStart.map((row) => row.slice(-8) + row.slice(0, -8))
                );
            } finally {
                board.close();
            }
        }
    });

    await step("the saved .hex opens on another computer", async () => {
        const other = (await session.elsewhere()).editor;
        await other.dropHex(hex);
        await untilMatch(() => other.text(), /useOled/);
    });
});
