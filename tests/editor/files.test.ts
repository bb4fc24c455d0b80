import assert from "node:assert/strict";
import { compileForBoards } from "../../tools/build/compile.ts";
import { gameProject } from "../../tools/build/games.ts";
import {
    IMPORT_FILE_NAME,
    kitImportFile,
    NEW_GAME_FILE_NAME,
    newGameFile
} from "../../tools/build/import-file.ts";
import { eventually, untilEqual, untilMatch } from "./editor.ts";
import { GAME, playGame, testInEditor } from "./support.ts";

declare const E;

testInEditor("the import file adds the kit to a project", async (session) => {
    const { editor, step } = session;

    await step("the imported kit plays", async () => {
        await editor.newProject();
        // This editor still has the dialog of Extensions, Import File, but not the button that opened it.
        await editor.page.evaluate(() => E.getEditor().showImportFileDialog({ extension: true }));
        await editor.chooseFile(IMPORT_FILE_NAME, kitImportFile());
        await editor.showText("javascript");
        await editor.paste(GAME);
        await playGame(session.simulator);
    });
});

testInEditor("the new-game file starts a project with the kit", async (session) => {
    const { editor, step } = session;

    await step("Import File opens it in Blocks, where Help works", async () => {
        await editor.page.click(".import-dialog-btn");
        await editor.shown(".card", "Import File").click();
        await editor.chooseFile(NEW_GAME_FILE_NAME, newGameFile());
        await untilEqual(() => editor.blockTypes(), ["pxt-on-start"]);
        await editor.drag("pixelPlay", "pixelPlay_onNewGame", { x: 700, y: 400 });
        const page = await editor.help("pixelPlay_onNewGame");
        await page.getByText("pixelPlay.createSprite").first().waitFor();
    });

    await step("a game made in it is saved, and plays on another computer", async () => {
        await editor.page.click("#sidedocstoggle");
        await editor.showText("javascript");
        await editor.paste(GAME);
        const hex = await editor.save();
        const other = await session.elsewhere();
        await other.editor.dropHex(hex);
        await playGame(other.simulator);
    });
});

// One of each form: a ready-made game, one made of blocks, and one in text. open-games.test.ts opens the rest.
const GAMES = ["pong", "flap", "self-test"];

for (const game of GAMES) {
    testInEditor(`${game}.hex, dropped on the editor`, async ({ editor, simulator, step }) => {
        const project = gameProject(game, "JoystickBit");

        await step(`${game} opens and runs`, async () => {
            await editor.dropHex((await compileForBoards(project, { embedSource: true })).hex);
            await editor.untilShowing(project.opensAsBlocks ? "main.blocks" : "main.ts");
            const pictures = new Set<string>();
            await eventually(async () => {
                for (const button of ["B", "A"] as const) {
                    await simulator.press(button);
                    const picture = (await simulator.screenRows()).join();
                    if (picture.includes("#")) pictures.add(picture);
                }
                assert.ok(pictures.size > 1, "The picture is blank, or does not change");
            });
        });

        await step(`${game} can be changed, and shown as blocks`, async () => {
            await editor.showText("javascript");
            await untilMatch(() => editor.text(), /useGamepad/);
            await editor.paste(`basic.showIcon(IconNames.No)\nbasic.pause(600000)\n${await editor.text()}`);
            await editor.showBlocks();
            await editor.block("pixelPlay_useGamepad").waitFor();
            // The self-test calls functions in files of its own, which are not blocks.
            assert.equal((await editor.blockTypes()).includes("typescript_statement"), game === "self-test");
            await untilEqual(() => simulator.ledRows(), ["#...#", ".#.#.", "..#..", ".#.#.", "#...#"]);
        });
    });
}
