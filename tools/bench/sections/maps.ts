import type { Bench } from "../bench.ts";
import { figure, metIf, type Table } from "../table.ts";
import { LEVELS, scroll } from "../workloads/scrolling.ts";

/** The game's clock is read between pictures, so it may be one of them behind. */
const LEAST_SPEED_PERCENT = 99;

export async function maps(bench: Bench): Promise<Table[]> {
    const rows = await bench.rows(LEVELS, async (level) => {
        const { picturesASecond, speedPercent, lostTaps, stepMs } = await scroll(bench, level);
        const isMet =
            picturesASecond >= level.leastPictures && speedPercent >= LEAST_SPEED_PERCENT && lostTaps === 0;
        return [
            figure(picturesASecond),
            `${level.leastPictures}`,
            figure(speedPercent),
            `${lostTaps}`,
            figure(stepMs),
            metIf(isMet)
        ];
    });
    const columns = [
        "V2",
        "Pictures a second",
        "Target",
        "% speed",
        "30 ms taps lost",
        "ms moving a step",
        "Result"
    ];
    return [{ id: "maps", title: "A map that scrolls at 60 pixels a second", columns, rows }];
}
