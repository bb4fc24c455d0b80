// A child who presses A, B or both, two or three times a second.
import type { Board } from "../emulator/board.ts";
import { Dice } from "../fuzz/dice.ts";
import type { Trial } from "./trial.ts";

export const TEN_MINUTES_MS = 600_000;
const CHORDS = [["A"], ["B"], ["A", "B"]] as const;
/** Now and then she rests, which lets a lost round be played again. */
const REST_MS = 1100;

/** @param time the board, or the room that it is in */
export function pressAtRandom(dice: Dice, board: Board, time: Pick<Board, "run"> = board): void {
    const buttons = dice.pick(CHORDS);
    for (const button of buttons) board.hold(button);
    time.run(dice.between(60, 160));
    for (const button of buttons) board.release(button);
    time.run(dice.chance(6) ? REST_MS : dice.between(180, 340));
}

/**
 * Ten minutes of her. The program sits inside the pixelPlay namespace.
 * @param counted what the program marks by calling `tally`, which must happen during the trial
 */
export function mashed(
    setting: Pick<Trial, "name" | "version" | "seed">,
    counted: string,
    body: string
): Trial {
    return {
        ...setting,
        program: `function tally(id?: number) { id = 0 }\nnamespace pixelPlay {${body}\n}`,
        length: TEN_MINUTES_MS,
        spareFibers: 2,
        play({ board, callsOf, hasPlayed }) {
            const [dice, tallies] = [new Dice(setting.seed ?? 1), callsOf("tally")];
            let presses = 0;
            for (; !hasPlayed(board.ms); presses++) pressAtRandom(dice, board);
            if (tallies.length === 0) throw new Error(`There were no ${counted}.`);
            return { played: `${presses} presses, ${tallies.length} ${counted}` };
        }
    };
}
