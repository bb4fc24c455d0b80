// Blocks as they come out of the toolbox, and the panel under the simulator.
import assert from "node:assert/strict";
import { readText } from "../../tools/font/read-text.ts";
import { eventually, untilEqual, untilMatch } from "./editor.ts";
import { playerAt, testInEditor } from "./support.ts";

// The food falls on the player.
const MEAL = `let mySprite: pixelPlay.Sprite = null
pixelPlay.onNewGame(function () {
    mySprite = pixelPlay.createSprite(pixelPlay.Kind.Player, 2, 4)
    pixelPlay.launch(pixelPlay.Kind.Food, 2, 3, 0, 3)
})
pixelPlay.onTouch(pixelPlay.Kind.Player, pixelPlay.Kind.Food, function (sprite, other) {
    pixelPlay.launch(pixelPlay.Kind.Wall, 0, 4, 0, 0)
})
`;

const KEY_NAMER = `pixelOled.clear()
${["A", "B", "Fire"].map((key) => `pixelPlay.onPress(pixelPlay.Key.${key}, () => name("${key[0]}"))`).join("\n")}
let heard = ""
function name(key: string) {
    heard = (heard + key).substr(-3)
    pixelOled.clear()
    pixelOled.text(heard, 0, 0)
}
`;

const litPixels = (rows: string[]) =>
    rows.flatMap((row, y) => [...row.matchAll(/#/g)].map(({ index }) => `${index},${y}`));

testInEditor("blocks do the usual thing as they come", async ({ editor, simulator, step }) => {
    const lit = async () => litPixels(await simulator.oledRows());
    const start = async (program: string) => {
        await editor.showText("javascript");
        await editor.paste(program);
        await editor.showBlocks();
    };

    await step("search finds the countdown and the score", async () => {
        await editor.newProject();
        await editor.addKit();
        for (const [word, type] of [
            ["timer", "pixelPlay_startCountdown"],
            ["score", "pixelPlay_changeScore"],
            ["time", "pixelPlay_startCountdown"]
        ]) {
            await editor.search(word);
            await untilMatch(async () => JSON.stringify(await editor.offered()), new RegExp(`"${type}"`));
        }
        await editor.search("");
    });

    await step("remove, dropped in a touch block, takes the food and not the player", async () => {
        await start(MEAL);
        await editor.dragKitBlock("pixelPlay_remove", editor.block("pixelPlay_onTouch"));
        // The wall shows that the two have met.
        await untilEqual(() => simulator.ledRows(), playerAt(2).with(4, "#.#.."));
        await editor.dragKitBlock("pixelPlay_bounceOff", editor.block("pixelPlay_onTouch"));
        await editor.showText("javascript");
        assert.match(
            await editor.text(),
            /function \(sprite, other\) \{\s+pixelPlay.bounceOff\(sprite, other\)\s+pixelPlay.remove\(other\)/
        );
        assert.doesNotMatch(await editor.text(), /let (sprite|other)/);
    });

    await step("both switches say ON, and the picture shows beside the default text", async () => {
        await start(`pixelOled.clear()\n`);
        const drop = (type: string) => editor.dragKitBlock(type, editor.block("pxt-on-start"));
        await editor.dragKitBlock("pixelOled_picture", editor.block("pixelOled_clear"));
        const picture = await eventually(async () => {
            const pixels = await lit();
            assert.ok(pixels.length > 25, "The picture is blank or tiny");
            return pixels;
        });
        await drop("pixelPlay_setSound");
        await drop("pixelOled_showInSimulator");
        await editor.showText("javascript");
        assert.match(await editor.text(), /showInSimulator\(true\)\s+pixelPlay.setSound\(true\)/);
        await editor.paste(await editor.snippet("pixelOled.text", false));
        await eventually(async () => {
            const text = await lit();
            assert.ok(text.length > 0 && !text.some((pixel) => picture.includes(pixel)));
        });
    });

    await step("the panel's buttons are A, B and fire", async () => {
        await editor.paste(KEY_NAMER);
        await eventually(async () => {
            await simulator.keepRunning();
            for (const button of ["A", "B", "menu (fire)"]) await simulator.pressOnPanel(button);
            const rows = await simulator.oledRows();
            assert.equal(
                readText((x, y) => rows[y][x] === "#", 0, 0, 3),
                "ABF"
            );
        });
    });

    await step("the panel shows upside down and contrast", async () => {
        await editor.paste("pixelOled.plot(1, 2)");
        await untilEqual(lit, ["1,2"]);
        const usual = await simulator.oledBrightness();
        await editor.paste("pixelOled.plot(1, 2)\npixelOled.turnUpsideDown(true)\npixelOled.setContrast(0)");
        await untilEqual(lit, ["126,61"]);
        await eventually(async () => assert.ok((await simulator.oledBrightness()) < usual * 0.7));
    });

    await step("a program without the OLED leaves the panel blank", async () => {
        await editor.paste("pixelPlay.createSprite(pixelPlay.Kind.Player, 2, 4)");
        await untilEqual(() => simulator.ledRows(), playerAt(2));
        await untilEqual(lit, []);
    });

    await step("an example runs in its Help page", async () => {
        await start(MEAL);
        const page = await editor.help("pixelPlay_onNewGame");
        await page.getByRole("button", { name: "Run" }).last().click();
        const leds = page.frameLocator(".sim iframe").frameLocator("iframe >> nth=0").locator(".sim-led");
        await eventually(async () =>
            assert.ok(await leds.evaluateAll((all) => all.some((led) => Number(led.style.opacity) > 0)))
        );
    });
});
