// npm run endurance -- [words from the names of the trials to run]
import { crowd } from "./crowd.ts";
import { FEATURE_TRIALS } from "./features.ts";
import { lesson } from "./lesson.ts";
import { OPEN_GAME_TRIALS } from "./open-games.ts";
import { READY_MADE_TRIALS } from "./ready-made.ts";
import { faultsIn, runTrial, type Trial } from "./trial.ts";
import { MANY_ROUNDS, OLED_BREAKOUT } from "./tutorials.ts";
import { TWO_BOARD_TRIALS } from "./two-boards.ts";
import { waitingTrials } from "./waiting.ts";

const TRIALS = [
    ...READY_MADE_TRIALS,
    ...OPEN_GAME_TRIALS,
    OLED_BREAKOUT,
    MANY_ROUNDS,
    ...FEATURE_TRIALS,
    ...TWO_BOARD_TRIALS,
    lesson(1, 30),
    lesson(2, 3),
    ...([1, 2] as const).flatMap((version) =>
        (["Steady", "Changing", "Talking", "Smaller talking"] as const).map((sort) => crowd(version, sort))
    ),
    ...[1, 2, 3, 4, 5, 6, 7, 8, 9, 10].flatMap(waitingTrials)
];

/** A row of the table in docs/robustness.md, and what is wrong with it. */
async function report(trial: Trial): Promise<string[]> {
    const result = await runTrial(trial);
    const { minutes, played, heapBytes, fibers, leastFreeBytes, driftMs } = result;
    const cells = [minutes.toFixed(1), played, heapBytes.join(", "), fibers.join(", "), leastFreeBytes];
    console.log(`| ${[trial.name, ...cells, driftMs?.toFixed(0) ?? ""].join(" | ")} |`);
    return faultsIn(result, trial.spareFibers);
}

const words = process.argv.slice(2).map((word) => word.toLowerCase());
const chosen = TRIALS.filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)));
if (chosen.length === 0) {
    console.error(`No trial has that in its name. They are: ${TRIALS.map(({ name }) => name).join(", ")}.`);
    process.exit(2);
}
console.log(
    "| Trial | Minutes | Played | Heap in each half | Fibers in each half | Least free | Drift, ms |"
);
for (const trial of chosen) {
    for (const fault of await report(trial).catch((error: unknown) => [(error as Error).message])) {
        console.error(`${trial.name} FAILED: ${fault}`);
        process.exitCode = 1;
    }
}
