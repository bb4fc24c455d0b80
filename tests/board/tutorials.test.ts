import assert from "node:assert/strict";
import type { Version } from "../../tools/emulator/board.ts";
import { readText } from "../../tools/font/read-text.ts";
import { Panel } from "../../tools/panel/panel.ts";
import { breakoutPlayer, bricksLeft, pongPlayer } from "../tutorials/pixel-players.ts";
import { idle, oledSays, play, press, showsResult, type Handheld } from "../tutorials/players.ts";
import { finishedProgram } from "../tutorials/programs.ts";
import { BOOT_MS, startBoard, testOnBothBoards } from "./support.ts";

async function startTutorial(name: string, version: Version): Promise<Handheld> {
    const oled = new Panel();
    const board = await startBoard(finishedProgram(name), version, { oled });
    board.run(BOOT_MS);
    const advance = (ms: number) => {
        board.run(ms);
        return Promise.resolve();
    };
    return Object.assign(board, { oled, advance });
}

/** The card takes a moment to cross the bus. */
async function playToEnd(game: Handheld, player, limitMs: number): Promise<void> {
    assert.ok(await play(game, player, () => showsResult(game), limitMs), "the round never ends");
    game.release("A");
    game.release("B");
    await game.advance(600);
}

testOnBothBoards(
    "in the OLED Pong tutorial a good player scores twice, then rests and loses",
    async (version) => {
        const game = await startTutorial("oled-pong", version);
        const hasTwoPoints = () => readText((x, y) => game.oled.isLit(x, y), 55, 0, 3) === " 2 ";
        assert.ok(await play(game, pongPlayer(), hasTwoPoints, 60000));

        game.release("B");
        game.hold("A");
        await playToEnd(game, idle, 60000);
        assert.ok(oledSays(game, "P2 WINS", 2) && oledSays(game, "-5"));
    }
);

testOnBothBoards(
    "the OLED Breakout tutorial loses half its wall to a good player, and starts again",
    async (version) => {
        const game = await startTutorial("oled-breakout", version);
        await game.advance(200);
        assert.equal(bricksLeft(game).length, 28);
        assert.ok(await play(game, breakoutPlayer, () => bricksLeft(game).length <= 14, 60000));
        assert.ok(oledSays(game, "x3"), "no life is lost");

        game.release("B");
        game.hold("A");
        await playToEnd(game, idle, 60000);
        assert.ok(oledSays(game, "GAME OVER", 2));
        await press(game, ["A"]);
        await game.advance(300);
        assert.equal(bricksLeft(game).length, 28);
    }
);
