import type { Bench } from "../bench.ts";
import { timeAll } from "../stopwatch.ts";
import { both, figure, metIf, pick, type Table } from "../table.ts";
import { DRAWINGS, PANEL_CALLS } from "../workloads/drawing.ts";
import { ON_OLED } from "../workloads/frames.ts";

export async function oled(bench: Bench): Promise<Table[]> {
    const drawings = await bench.rows(await timeAll(bench, DRAWINGS, ON_OLED), ({ timings }) => [
        both(pick(timings, ({ callMs }) => callMs)),
        both(pick(timings, ({ sendMs }) => sendMs)),
        figure(timings.v2.wireMs),
        metIf(timings.v2.callMs <= timings.v2.sendMs)
    ]);
    const calls = await bench.rows(await timeAll(bench, PANEL_CALLS, ON_OLED), ({ timings }) => [
        both(pick(timings, ({ callMs, sendMs }) => callMs + sendMs))
    ]);
    return [
        {
            id: "drawing",
            title: "Drawing on the OLED",
            columns: ["Milliseconds, V2 / V1", "Drawing", "Sending", "Wire limit", "Drawing ≤ sending on V2"],
            rows: drawings
        },
        {
            id: "panel",
            title: "The OLED's other blocks",
            columns: ["Block", "Milliseconds, V2 / V1"],
            rows: calls
        }
    ];
}
