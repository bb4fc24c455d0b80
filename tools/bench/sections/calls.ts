import type { Bench } from "../bench.ts";
import { timeAll } from "../stopwatch.ts";
import { both, pick, type Table } from "../table.ts";
import { CALL_GROUPS, GAME_STARTS, IN_A_GAME } from "../workloads/calls.ts";

export async function calls(bench: Bench): Promise<Table[]> {
    const timed = [];
    for (const group of CALL_GROUPS) timed.push(...(await timeAll(bench, group, IN_A_GAME)));
    for (const start of GAME_STARTS)
        timed.push(...(await timeAll(bench, [start], { prelude: "", sends: false })));
    const rows = await bench.rows(timed, ({ timings }) => [
        both(pick(timings, ({ callMs }) => 1000 * callMs))
    ]);
    return [{ id: "calls", title: "The game blocks", columns: ["Block", "Microseconds, V2 / V1"], rows }];
}
