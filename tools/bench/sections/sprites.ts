import type { Bench } from "../bench.ts";
import { figure, metIf, type Table } from "../table.ts";
import {
    isInRealTime,
    LEDS,
    OLED,
    paceOfBalls,
    showsEnough,
    SPRITE_LIMIT,
    type Pace
} from "../workloads/balls.ts";

const COUNTS = [1, 2, 4, 8, 16, 32, 64, 128];
/** Twice the sprites may make a step this many times dearer. Linear growth gives 2, and quadratic 4. */
const MOST_GROWTH = 2.5;

function growth(before: Pace, pace: Pace): string {
    const factor = pace.stepMs / before.stepMs;
    const isLinear = factor <= MOST_GROWTH;
    // A board that drops pictures does less in a step, so a low factor would prove nothing.
    const result = isLinear && !showsEnough(pace) ? "drops pictures" : metIf(isLinear);
    return `x${factor.toFixed(1)}: ${result}`;
}

function cells(paces: Pace[] | undefined, index: number): string[] {
    const pace = paces?.at(index);
    if (!paces || !pace) return ["", "", ""];
    const speed = isInRealTime(pace) ? "" : ` at ${Math.round(pace.speedPercent)}% speed`;
    return [
        figure(pace.stepMs),
        index === 0 ? "" : growth(paces[index - 1], pace),
        figure(pace.picturesASecond) + speed
    ];
}

export async function sprites(bench: Bench): Promise<Table[]> {
    const counts = { v2: COUNTS, v1: COUNTS.filter((count) => count <= SPRITE_LIMIT.v1) };
    const tables = [];
    for (const field of [OLED, LEDS].filter(({ name }) => bench.wants(name))) {
        const { v2, v1 } = await paceOfBalls(bench, field, counts);
        tables.push({
            id: `sprites-${field.name.toLowerCase()}`,
            title: `Bouncing sprites on the ${field.name}`,
            columns: [
                "Sprites",
                ...["V2", "V1"].flatMap((board) => [`${board} ms a step`, "Growth", "Pictures a second"])
            ],
            rows: COUNTS.map((count, index) => [`${count}`, ...cells(v2, index), ...cells(v1, index)])
        });
    }
    return tables;
}
