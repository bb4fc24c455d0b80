// Pupils' games, exactly as the tutorials leave them.
import { finishedProgram } from "../../tests/tutorials/programs.ts";
import { meetBrick } from "../players/avoid-bricks.ts";
import { idle, perform, playUntil } from "../players/machine.ts";
import { replay, showsResult } from "../players/screens.ts";
import { breakoutPlayer } from "../players/tutorials/pixels.ts";
import type { Trial } from "./trial.ts";

/** A good player would never lose, so this one gives up after a while. */
const PATIENCE_MS = 90_000;

export const OLED_BREAKOUT: Trial = {
    name: "OLED Breakout tutorial",
    program: finishedProgram("oled-breakout"),
    version: 1,
    length: 10 * 60_000,
    async play({ board, callsOf, hasPlayed }) {
        const broken = callsOf("pixelPlay.remove");
        const isOver = (): boolean => showsResult(board) || hasPlayed(board.ms);
        let rounds = 0;
        for (; !hasPlayed(board.ms); rounds++) {
            await playUntil(board, breakoutPlayer(board), isOver, PATIENCE_MS);
            await playUntil(board, idle(), isOver, Infinity);
            await perform(board, replay(board));
            board.run(200);
        }
        return { played: `${rounds} rounds, ${broken.length} bricks` };
    }
};

/** Its length is in rounds. */
export const MANY_ROUNDS: Trial = {
    name: "Avoid Bricks tutorial",
    program: finishedProgram("avoid-bricks"),
    version: 1,
    length: 1000,
    async play({ board, callsOf, hasPlayed }) {
        const starts = callsOf("pixelPlay.createSprite");
        const ends = callsOf("pixelPlay.gameOver");
        for (let rounds = 0; !hasPlayed(rounds); rounds++) {
            const until = (): boolean => ends.length > rounds;
            await perform(board, meetBrick(board), { until });
            board.runUntil(until, 120_000, 20);
            // The replay comes at a different moment of the score's scrolling each time.
            board.run(97 * (rounds % 7));
            const before = starts.length;
            await perform(board, replay(board));
            if (starts.length === before) throw new Error(`A press did not replay round ${rounds + 1}.`);
        }
        return { played: `${ends.length} rounds` };
    }
};
