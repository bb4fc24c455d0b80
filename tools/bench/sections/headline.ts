import { MARK, type Bench } from "../bench.ts";
import { timeAll } from "../stopwatch.ts";
import { both, figure, pick, verdict, type Table } from "../table.ts";
import { isInRealTime, LEDS, OLED, paceOfBalls, showsEnough } from "../workloads/balls.ts";
import { BUSY_PRESSES, worstDelay } from "../workloads/busy-presses.ts";
import { FRAMES, ON_OLED } from "../workloads/frames.ts";
import { STEERINGS, timePresses } from "../workloads/presses.ts";

const PRESS_TARGET_MS = { v2: 12, v1: 22 };
const TIMER = {
    name: "Period of a 300 ms timer",
    periodMs: 300,
    periods: 20,
    bestOtherMs: { v2: 320, v1: 329 }
};

async function frameRows(bench: Bench): Promise<string[][]> {
    return bench.rows(await timeAll(bench, FRAMES, ON_OLED), ({ timings, targetMs, bestOtherMs }) => {
        const totalMs = pick(timings, ({ callMs, sendMs }) => callMs + sendMs);
        const result = verdict(totalMs, (ms, board) => ms <= targetMs[board]);
        return [both(totalMs), both(targetMs), both(bestOtherMs), figure(timings.v2.wireMs), result];
    });
}

function pressRows(bench: Bench): Promise<string[][]> {
    return bench.rows(STEERINGS, async (steering) => {
        const delayMs = await bench.onBoards(steering.program, (trial) =>
            timePresses(trial, steering, bench.inputs())
        );
        const result = verdict(delayMs, (ms, board) => ms <= PRESS_TARGET_MS[board]);
        return [both(delayMs), both(PRESS_TARGET_MS), both(steering.bestOtherMs), "", result];
    });
}

function busyPressRows(bench: Bench): Promise<string[][]> {
    return bench.rows([BUSY_PRESSES], async ({ program, targetMs }) => {
        const delayMs = await bench.onBoards(program, (trial) => worstDelay(trial, bench.inputs()));
        return [
            both(delayMs),
            String(targetMs),
            "no such engine",
            "",
            verdict(delayMs, (ms) => ms <= targetMs)
        ];
    });
}

function timerRows(bench: Bench): Promise<string[][]> {
    return bench.rows([TIMER], async ({ periodMs, periods, bestOtherMs }) => {
        const meanMs = await bench.onBoards(`${MARK}pixelPlay.every(${periodMs}, () => mark(0))`, (trial) => {
            const marks = trial.callsOf("mark");
            trial.board.runUntil(() => marks.length > periods, 2 * periods * periodMs, periodMs);
            return (marks[periods].ms - marks[0].ms) / periods;
        });
        const result = verdict(meanMs, (ms) => Math.abs(ms - periodMs) <= 1);
        return [both(meanMs, (ms) => ms.toFixed(1)), `${periodMs} ± 1`, both(bestOtherMs), "", result];
    });
}

function spriteRows(bench: Bench): Promise<string[][]> {
    const fields = [OLED, LEDS].map((field) => ({
        field,
        name: `64 / 16 sprites on the ${field.name}, pictures a second`
    }));
    return bench.rows(fields, async ({ field }) => {
        const paces = await paceOfBalls(bench, field, { v2: [64], v1: [16] });
        const rate = both(pick(paces, ([pace]) => pace.picturesASecond));
        const speed = both(pick(paces, ([pace]) => Math.round(pace.speedPercent)));
        return [
            `${rate} at ${speed}% speed`,
            "50 at 100%",
            "no such engine",
            "",
            verdict(paces, ([pace]) => showsEnough(pace) && isInRealTime(pace))
        ];
    });
}

export async function headline(bench: Bench): Promise<Table[]> {
    const rows = [];
    for (const rowsOf of [frameRows, pressRows, busyPressRows, timerRows, spriteRows])
        rows.push(...(await rowsOf(bench)));
    const columns = ["Milliseconds, V2 / V1", "Pixel Play", "Target", "Best other", "Wire limit", "Result"];
    return [{ id: "headline", title: "Headline figures", columns, rows }];
}
