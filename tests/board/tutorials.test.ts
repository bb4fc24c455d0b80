import assert from "node:assert/strict";
import { test } from "node:test";
import { restStick } from "../../tools/bench/play.ts";
import { PAD } from "../../tools/bench/workloads/games.ts";
import type { Board, Version } from "../../tools/emulator/board.ts";
import { Panel } from "../../tools/panel/panel.ts";
import { flapper, TUTORIAL_SKY } from "../../tools/players/flap.ts";
import { idle, perform, playUntil } from "../../tools/players/machine.ts";
import { replay, showsResult, textAt } from "../../tools/players/screens.ts";
import { oledSays } from "../../tools/players/sight.ts";
import { breakoutPlayer, bricksLeft, pongPlayer } from "../../tools/players/tutorials/pixels.ts";
import { finishedProgram } from "../tutorials/programs.ts";
import { BOOT_MS, startBoard, testOnBothBoards } from "./support.ts";

async function startTutorial(name: string, version: Version): Promise<Board> {
    const board = await startBoard(finishedProgram(name), version, { oled: new Panel() });
    board.run(BOOT_MS);
    return board;
}

/** Rests on A until the round is lost. The card takes a moment to cross the bus. */
async function giveUp(game: Board): Promise<void> {
    game.hold("A");
    assert.ok(await playUntil(game, idle(), () => showsResult(game), 60000), "the round never ends");
    game.release("A");
    game.run(200);
}

testOnBothBoards(
    "in the OLED Pong tutorial a good player scores twice, then rests and loses",
    async (version) => {
        const game = await startTutorial("oled-pong", version);
        const hasTwoPoints = () => textAt(game, 55, 0, 3) === "2";
        assert.ok(await playUntil(game, pongPlayer(game), hasTwoPoints, 60000));

        await giveUp(game);
        assert.ok(oledSays(game, "P2 WINS", 2) && oledSays(game, "-5"));
    }
);

testOnBothBoards(
    "the OLED Breakout tutorial loses half its wall to a good player, and starts again",
    async (version) => {
        const game = await startTutorial("oled-breakout", version);
        game.run(200);
        assert.equal(bricksLeft(game).length, 28);
        assert.ok(await playUntil(game, breakoutPlayer(game), () => bricksLeft(game).length <= 14, 60000));
        assert.ok(oledSays(game, "x3"), "no life is lost");

        await giveUp(game);
        assert.ok(oledSays(game, "GAME OVER", 2));
        await perform(game, replay(game));
        game.run(300);
        assert.equal(bricksLeft(game).length, 28);
    }
);

test("V1: with a box for a bird, the Flap tutorial fits beside a gamepad, and a good player lasts", async () => {
    const source = finishedProgram("flap")
        .replace(/pixelPlay\.animate\([^]*?\], 200\)/, "")
        .replace("Player, 20, 20", "Player, 20, 20, 8, 8");
    const game = await startBoard(PAD + source, 1, { oled: new Panel() });
    restStick(game);
    game.run(BOOT_MS);
    const face = ["........", ...Array(8).fill("########"), "........"];
    const player = flapper(game, { ...TUTORIAL_SKY, face, drop: 8 });
    assert.equal(await playUntil(game, player, () => showsResult(game), 15000), false);
    assert.ok(await playUntil(game, idle(), () => showsResult(game), 5000));
});
