// Plays a program for a long time on an emulated board, and watches its RAM.
import { compileForBoards } from "../build/compile.ts";
import { Board, type Call, type Version } from "../emulator/board.ts";
import type { MemoryUse } from "../emulator/inspect/runtime.ts";
import { Symbols } from "../emulator/inspect/symbols.ts";
import { Panel } from "../panel/panel.ts";

export interface Stage {
    board: Board;
    /** The calls of one of the program's functions, from now on. */
    callsOf: (name: string) => Call[];
    /** The program, for a second board. */
    hex: string;
    /** Call it often: it measures RAM from time to time. */
    hasPlayed: (amount: number) => boolean;
}

export interface Outcome {
    /** What the players got done. */
    played: string;
    /** How far the game's time has got from the true time, where the trial can tell. */
    driftMs?: number;
}

export interface Trial {
    name: string;
    program: string;
    version: Version;
    /** In milliseconds of board time, unless the trial counts something else. */
    length: number;
    uptimeMs?: number;
    seed?: number;
    /** How many more things chance may leave waiting in one half than in the other. */
    spareFibers?: number;
    play(stage: Stage): Promise<Outcome> | Outcome;
}

export interface Result extends Outcome {
    minutes: number;
    /** The most that was in use, in the first half of the trial and in the second. */
    heapBytes: number[];
    fibers: number[];
    leastFreeBytes: number;
}

const BOOT_MS = 700;
const SAMPLES = 60;
// The two halves may not catch the same screens, and a fiber keeps the deepest stack that it has needed.
const HEAP_NOISE_BYTES = 256;
const FIBER_BYTES = 600;
const MOST_DRIFT_MS = 50;

function peaks(samples: MemoryUse[], measure: (use: MemoryUse) => number): number[] {
    const half = samples.length >> 1;
    return [samples.slice(0, half), samples.slice(half)].map((part) => Math.max(...part.map(measure)));
}

/** Throws if the board panics. */
export async function runTrial(trial: Trial, length = trial.length): Promise<Result> {
    const { program, version, uptimeMs, seed } = trial;
    const builds = await compileForBoards(program);
    const build = version === 1 ? builds.v1 : builds.v2;
    if (!build) throw new Error(`The program is ${builds.v1ExcessBytes} bytes too big for V1.`);
    const symbols = new Symbols(build, version);
    const board = new Board(build.hex, version, { oled: new Panel(), uptimeMs, seed });
    const samples: MemoryUse[] = [];
    const hasPlayed = (amount: number): boolean => {
        if (amount >= ((samples.length + 1) * length) / SAMPLES) {
            samples.push(board.memoryUse());
            // The emulator's own logs would grow for ever.
            board.transfers.length = board.pinLog.length = board.radioPackets.length = 0;
        }
        return amount >= length;
    };
    try {
        const callsOf = (name: string): Call[] => board.recordCalls(symbols.addressOf(name));
        board.run(BOOT_MS);
        return {
            ...(await trial.play({ board, hex: build.hex, callsOf, hasPlayed })),
            minutes: board.ms / 60_000,
            heapBytes: peaks(samples, (use) => use.gcUsedBytes + use.nativeUsedBytes),
            fibers: peaks(samples, (use) => use.fibers),
            leastFreeBytes: Math.min(...samples.map((use) => use.gcFreeBytes + use.nativeFreeBytes))
        };
    } finally {
        board.close();
    }
}

export function faultsIn({ heapBytes, fibers, driftMs = 0 }: Result, spareFibers = 0): string[] {
    const checks: [boolean, string][] = [
        [
            heapBytes[1] <= heapBytes[0] + HEAP_NOISE_BYTES + spareFibers * FIBER_BYTES,
            `the heap grew from ${heapBytes.join(" to ")} bytes`
        ],
        [fibers[1] <= fibers[0] + spareFibers, `the fibers grew from ${fibers.join(" to ")}`],
        [Math.abs(driftMs) <= MOST_DRIFT_MS, `time drifted by ${Math.round(driftMs)} ms`]
    ];
    return checks.filter(([holds]) => !holds).map(([, fault]) => fault);
}
