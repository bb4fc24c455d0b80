// Short runs of the trials of `npm run endurance`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { crowd } from "../../tools/endurance/crowd.ts";
import { FEATURE_TRIALS } from "../../tools/endurance/features.ts";
import { lesson } from "../../tools/endurance/lesson.ts";
import { READY_MADE_TRIALS } from "../../tools/endurance/ready-made.ts";
import { faultsIn, runTrial } from "../../tools/endurance/trial.ts";
import { MANY_ROUNDS, OLED_BREAKOUT } from "../../tools/endurance/tutorials.ts";
import { TWO_BOARD_TRIALS } from "../../tools/endurance/two-boards.ts";
import { waitingTrials } from "../../tools/endurance/waiting.ts";

function testTrial(trial, length) {
    test(`${trial.name}: no panic, no growth and no drift`, async () => {
        const result = await runTrial(trial, length);
        assert.deepEqual(faultsIn(result, trial.spareFibers), [], JSON.stringify(result));
    });
}

for (const trial of READY_MADE_TRIALS) testTrial(trial, 30_000);
testTrial(OLED_BREAKOUT, 12_000);
testTrial(MANY_ROUNDS, 16);
testTrial(lesson(1, 1), 32_000);
testTrial(lesson(2, 1), 8000);
testTrial(crowd(1, "Steady"), 6000);
testTrial(crowd(1, "Talking"), 4000);
testTrial(crowd(1, "Smaller talking"), 4000);
testTrial(crowd(1, "Changing"), 10_000);
testTrial(crowd(2, "Steady"), 4000);
for (const trial of waitingTrials(1)) testTrial(trial, 30_000);
// The first half must be long enough to go through every screen, the table included.
for (const trial of FEATURE_TRIALS) testTrial(trial, trial.name.includes("high scores") ? 60_000 : 12_000);
testTrial(TWO_BOARD_TRIALS[0], 6000);

test("a program that leaks memory and fibers fails its trial", async () => {
    const result = await runTrial({
        name: "leak",
        program: `
            const kept: Buffer[] = []
            basic.forever(() => {
                kept.push(control.createBuffer(200))
                control.inBackground(() => basic.pause(100000))
                basic.pause(1000)
            })`,
        version: 1,
        length: 5000,
        play({ board, hasPlayed }) {
            while (!hasPlayed(board.ms)) board.run(50);
            return { played: "" };
        }
    });
    assert.match(faultsIn(result).join(), /the heap grew.*the fibers grew/);
});
