// Every kind of timer, through a long lesson in which control.micros wraps.
import { MICROS_WRAP_MS, type Call, type Version } from "../emulator/board.ts";
import type { Trial } from "./trial.ts";

const FIRST_WRAP_MS = 5000;
const TIMER_MS = 700;
const CELLS_A_SECOND = 3.3;
const LAP_MS = 5000 / CELLS_A_SECOND;

const PROGRAM = `
function timer(stopwatchMs: number) {}
function lap(unused: number) {}
function countdownEnd(unused: number) {}
let seconds = 2
pixelPlay.onNewGame(function () {
    const runner = pixelPlay.createSprite(pixelPlay.Kind.Enemy, 0, 2)
    pixelPlay.setEdgeRule(runner, pixelPlay.EdgeRule.Wrap)
    pixelPlay.setSpeed(runner, ${CELLS_A_SECOND}, 0)
    pixelPlay.startCountdown(seconds)
})
pixelPlay.every(${TIMER_MS}, () => timer(pixelPlay.stopwatch()))
pixelPlay.onEdge(pixelPlay.Kind.Enemy, pixelPlay.Edge.Right, () => lap(0))
pixelPlay.onCountdownEnd(function () {
    countdownEnd(0)
    seconds *= 2
    pixelPlay.startCountdown(seconds)
})`;

/** How late each call is, counted from the first. One that never comes is as late as the end. */
function lateness(calls: Call[], endMs: number, dueMs: (index: number) => number): number[] {
    const [first] = calls;
    const late = calls.map(({ ms }, index) => ms - first.ms - dueMs(index));
    return [...late, Math.max(0, endMs - dueMs(calls.length) - first.ms)];
}

export function lesson(version: Version, minutes: number): Trial {
    return {
        name: `Timers on V${version}`,
        program: PROGRAM,
        version,
        length: minutes * 60_000,
        uptimeMs: MICROS_WRAP_MS - FIRST_WRAP_MS,
        play({ board, callsOf, hasPlayed }) {
            const [timers, laps, countdowns] = ["timer", "lap", "countdownEnd"].map(callsOf);
            while (!hasPlayed(board.ms)) board.run(100);
            const endMs = board.ms;
            const errorsMs = [
                ...lateness(timers, endMs, (index) => index * TIMER_MS),
                ...lateness(laps, endMs, (index) => index * LAP_MS),
                ...lateness(countdowns, endMs, (index) => 4000 * (2 ** index - 1)),
                ...timers.map(({ ms, argument }) => ms - argument - (timers[0].ms - timers[0].argument))
            ];
            const wraps = Math.ceil((board.ms - FIRST_WRAP_MS) / MICROS_WRAP_MS);
            return {
                played: `${timers.length} turns, ${laps.length} laps, ${countdowns.length} countdowns, ${wraps} wraps`,
                driftMs: Math.max(...errorsMs.map(Math.abs))
            };
        }
    };
}
