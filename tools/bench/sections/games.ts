import type { Bench } from "../bench.ts";
import { asleepPercent, watchPlay } from "../play.ts";
import { both, pick, verdict, type Pair, type Table } from "../table.ts";
import { READY_MADE_GAMES } from "../workloads/games.ts";

const LEAST_ASLEEP_PERCENT = 70;
const STEPS_A_SECOND = 60;

export async function games(bench: Bench): Promise<Table[]> {
    const rows = await bench.rows(READY_MADE_GAMES, async (game) => {
        const plays = await bench.onBoards(game.program, async (trial) => {
            const calls = trial.callsOf(game.step);
            const play = await watchPlay(trial, game);
            return { ...play, steps: calls.filter(({ ms }) => ms >= play.startMs).length };
        });
        const judged = (pair: Pair, meets: (value: number) => boolean): string =>
            `${both(pair)}: ${verdict(pair, meets)}`;
        return [
            judged(
                pick(plays, ({ steps, lengthMs }) => (1000 * steps) / lengthMs),
                (rate) => Math.abs(rate - STEPS_A_SECOND) <= 1
            ),
            both(pick(plays, ({ awakeMs, steps }) => awakeMs / steps)),
            judged(pick(plays, asleepPercent), (percent) => percent >= LEAST_ASLEEP_PERCENT),
            judged(
                pick(plays, (play) => play.steadyAllocations / play.steadyFrames),
                (count) => count === 0
            ),
            both(pick(plays, ({ allocations }) => allocations))
        ];
    });
    const columns = [
        "V2 / V1",
        "Steps a second (60)",
        "ms awake a step",
        "% asleep (70 or more)",
        "Allocations a steady frame (0)",
        "Allocations in all"
    ];
    return [{ id: "games", title: "Ready-made games", columns, rows }];
}
