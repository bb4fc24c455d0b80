import { compileForBoards, type BoardBuild } from "../../build/compile.ts";
import { Board, type Version } from "../../emulator/board.ts";
import { PixelMatrix } from "../../matrix/pixel-matrix.ts";
import type { Bench } from "../bench.ts";
import { both, mean, pick, type Table } from "../table.ts";

interface Figures {
    pressMs: number;
    busyPercent: number;
    milliamps: number;
}

const MATRIX = "pixelPlay.useMatrix(DigitalPin.P0)\n";
const STEER = "pixelPlay.moveWithButtons(player, pixelPlay.Movement.LeftRight)";
const WALLS = "# # # # # # # # # # # # # # # #\n";
const WORKLOADS = [
    {
        name: "A player, and a ball that moves at every step",
        program: `${MATRIX}const player = pixelPlay.createSprite(pixelPlay.Kind.Player, 2, 4)
            pixelPlay.launch(pixelPlay.Kind.Ball, 0, 0, 60, 0)
            ${STEER}`,
        row: 5
    },
    {
        name: "A map that is nearly all wall",
        program: `${MATRIX}pixelPlay.setMap(\`${WALLS.repeat(5)}# 2 ${". ".repeat(14)}\n${WALLS.repeat(2)}\`)
            const player = pixelPlay.firstOfKind(pixelPlay.Kind.Player)
            ${STEER}`,
        row: 5
    }
];
const BOOT_MS = 700;
const PRESSES = 32;
const PRESS_MS = 80;
/** Presses this far apart fall evenly over the scheduler's ticks. */
const PERIOD_MS = 163.125;

function measure({ hex }: BoardBuild, version: Version, row: number, seed: number): Figures {
    const matrix = new PixelMatrix();
    const board = new Board(hex, version, { matrix, seed });
    try {
        board.run(BOOT_MS);
        const { ms: startMs, asleepMs } = board;
        const delays = Array.from({ length: PRESSES }, (_, press) => {
            const [pin, before] = [press % 2 === 0 ? "B" : "A", matrix.rows()[row]] as const;
            board.hold(pin);
            const delayMs = board.runUntil(() => matrix.rows()[row] !== before, PRESS_MS, 0.25);
            board.run(PRESS_MS - delayMs);
            board.release(pin);
            board.run(startMs + (press + 1) * PERIOD_MS - board.ms);
            return delayMs;
        });
        const busyPercent = 100 - (100 * (board.asleepMs - asleepMs)) / (board.ms - startMs);
        return { pressMs: mean(delays), busyPercent, milliamps: matrix.peakMilliamps };
    } finally {
        board.close();
    }
}

export async function matrix(bench: Bench): Promise<Table[]> {
    const { seed } = bench.settings;
    const rows = await bench.rows(WORKLOADS, async ({ program, row }) => {
        const { v1, v2 } = await compileForBoards(program);
        const figures = { v2: measure(v2, 2, row, seed), v1: v1 && measure(v1, 1, row, seed) };
        return (["pressMs", "busyPercent", "milliamps"] as const).map((name) =>
            both(pick(figures, (each) => each[name]))
        );
    });
    const columns = ["V2 / V1", "Ms from a press to its pixel", "Processor busy, %", "Most mA (limit 200)"];
    return [{ id: "matrix", title: "The colour matrix", columns, rows }];
}
