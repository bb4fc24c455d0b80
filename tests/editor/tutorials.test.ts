import assert from "node:assert/strict";
import { listTutorials } from "../../tools/editor/tutorials.ts";
import { boxOf, eventually, untilEqual, type Editor } from "./editor.ts";
import { playerAt, pressUntil, testInEditor } from "./support.ts";

declare const E;

const SMALL_LAPTOP = { width: 1366, height: 768 };

/** Closes the welcome, and waits for the toolbox to be cut down to the blocks of the tutorial's samples. */
async function begin({ page }: Editor) {
    await page.getByRole("button", { name: "Ok", exact: true }).click();
    const filter = await page.waitForFunction(() => E.getEditor().state.editorState?.filters?.blocks);
    return Object.keys(await filter.jsonValue());
}

const titleOf = ({ page }: Editor) => page.locator(".tutorial-title").innerText();

async function nextStep(editor: Editor) {
    const before = await titleOf(editor);
    await editor.page.locator(".counter-next-button").last().click();
    await eventually(async () => assert.notEqual(await titleOf(editor), before));
}

async function goToStep(editor: Editor, heading: string) {
    while ((await titleOf(editor)) !== heading) await nextStep(editor);
}

/** Turns through the rest of a tutorial, and lists the steps that push Next and the hint out of sight. */
async function stepsTooLong(editor: Editor) {
    const bottomOf = async (selector: string) => {
        const { y, height } = await boxOf(editor.page.locator(selector));
        return Math.round(y + height);
    };
    const titles: string[] = [];
    for (;;) {
        if ((await bottomOf(".tutorial-controls")) > (await bottomOf(".tutorial-container")))
            titles.push(await titleOf(editor));
        if ((await editor.shown(".tutorial-controls button", "Done").count()) > 0) return titles;
        await nextStep(editor);
    }
}

testInEditor("a child follows Avoid Bricks from the home page", async ({ editor, simulator, step }) => {
    const { page } = editor;

    await step("the cards are in the order of the lessons, each with its picture", async () => {
        // Only the cards in sight are given their pictures.
        const tutorials = listTutorials().slice(0, 4);
        const cards = page.locator('.card:has([style*="/api/cards/"])');
        await untilEqual(
            async () => (await cards.locator(".header").allTextContents()).slice(0, tutorials.length),
            tutorials.map(({ name }) => name)
        );
        const picture = await page.request.get(new URL(`/api/cards/${tutorials[0].id}.svg`, page.url()).href);
        assert.match(await picture.text(), /^<svg/);
    });

    await step("its card opens it, and the hint shows blocks", async () => {
        await editor.shown(".card", "Avoid Bricks").click();
        await page.locator(".detailview").getByRole("button", { name: "Start Tutorial" }).click();
        await begin(editor);
        await editor.shown(".tutorial-callout-button").click();
        await editor.shown(".hint-content .pixelPlay_createSprite").waitFor();
        await editor.shown(".tutorial-callout-close").click();
    });

    await step("the first steps make a player that moves", async () => {
        await editor.drag("pixelPlay", "pixelPlay_onNewGame", { x: 660, y: 410 });
        await editor.drag("pixelPlay", "variables_set", editor.block("pixelPlay_onNewGame"));
        await untilEqual(() => simulator.ledRows(), playerAt(2));
        await goToStep(editor, "Move it");
        await editor.drag("pixelPlay", "pixelPlay_moveWithButtons", editor.block("variables_set"));
        await pressUntil(simulator, "A", playerAt(0));
    });

    await step("the next steps drop bricks, and one ends the game", async () => {
        await goToStep(editor, "Drop some bricks");
        await editor.drag("pixelPlay", "pixelPlay_every", { x: 660, y: 580 });
        await editor.drag("pixelPlay", "pixelPlay_launch", editor.block("pixelPlay_every"));
        await untilEqual(async () => (await simulator.ledRows())[1], "..#..");
        await goToStep(editor, "Ouch!");
        await editor.drag("pixelPlay", "pixelPlay_onTouch", { x: 660, y: 700 });
        await editor.drag("pixelPlay", "pixelPlay_gameOver", editor.block("pixelPlay_onTouch"));
        // Bricks and the player keep to the middle column, so light in the first is the score.
        await eventually(async () => assert.ok((await simulator.ledRows())[1].startsWith("#")));
    });

    await step("Done keeps the game as a project, whose file has the tutorial's name", async () => {
        await goToStep(editor, "Play!");
        await editor.shown("button", "Done").first().click();
        await editor.category("pixelOled").waitFor();
        assert.ok((await editor.blockTypes()).includes("pixelPlay_gameOver"));
        const [download] = await Promise.all([
            page.waitForEvent("download"),
            editor.shown('[title="Save"]').click()
        ]);
        assert.equal(download.suggestedFilename(), "microbit-Avoid-Bricks.hex");
    });
});

testInEditor("each tutorial opens from its link", async ({ editor, step }) => {
    await editor.page.setViewportSize(SMALL_LAPTOP);
    const home = editor.page.url();
    const tutorials = listTutorials();
    assert.ok(tutorials.length > 0);
    for (const { name, url } of tutorials) {
        await step(`${name} has its own name, no grey block, and steps that fit`, async () => {
            await editor.page.goto("about:blank");
            await editor.page.goto(`${home}#tutorial:${url}`);
            const types = await begin(editor);
            assert.match(types.join(), /pixel(Play|Oled)_/);
            assert.deepEqual(
                types.filter((type) => type.startsWith("typescript_")),
                []
            );
            assert.equal(await editor.page.evaluate(() => E.getEditor().state.header.name), name);
            assert.deepEqual(await stepsTooLong(editor), []);
        });
    }
});
