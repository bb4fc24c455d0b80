// Times pieces of code on the boards, from marks that the program makes around them.
import { compileForBoards } from "../build/compile.ts";
import type { Call } from "../emulator/board.ts";
import { MARK, type Bench, type Profile, type Trial } from "./bench.ts";
import type { Inputs } from "./inputs.ts";
import { mean, type Pair } from "./table.ts";
import { Wire } from "./wire.ts";

export interface Code {
    /** Runs once, first. */
    setUp?: string;
    /** Runs before each timed run. */
    before?: string;
    /** Timed. It can read `run`, which counts from 0. */
    timed: string;
}

export interface Workload {
    name: string;
    /** The default is 8. */
    runs?: number;
    code: (inputs: Inputs) => Code;
}

/** Means over the runs. */
export interface Timing {
    callMs: number;
    /** The time that `pixelOled.show` then takes, and that on the wire of just the bytes that changed. */
    sendMs: number;
    wireMs: number;
}

export interface Setting {
    /** The start of the program. */
    prelude: string;
    /** Whether each run ends by sending the picture. */
    sends: boolean;
}

const DEFAULT_RUNS = 8;
const MARKS_A_RUN = 3;
const LIMIT_MS = 120_000;
/** A profile is cut from a run to within this time. */
const PROFILE_STEP_MS = 0.01;
const STEP_MS = 5;

function source({ setUp = "", before = "", timed }: Code, runs: number, sends: boolean): string {
    const show = sends ? "pixelOled.show()" : "";
    return `{
        ${sends ? "pixelOled.clear()" : ""}
        ${setUp}
        for (let run = 0; run < ${runs}; run++) {
            ${before}
            ${show}
            mark(0)
            ${timed}
            mark(1)
            ${show}
            mark(2)
        }
    }\n`;
}

function timeRuns(trial: Trial, marks: Call[], wire: Wire, workload: Workload, firstMark: number): Timing {
    const { name, runs = DEFAULT_RUNS } = workload;
    const stepMs = trial.isProfiling ? PROFILE_STEP_MS : STEP_MS;
    const profile: Profile = new Map();
    const timings = Array.from({ length: runs }, (_, run): Timing => {
        const at = firstMark + run * MARKS_A_RUN;
        trial.board.runUntil(() => marks.length > at, LIMIT_MS, stepMs);
        trial.takeProfile();
        trial.board.runUntil(() => marks.length >= at + MARKS_A_RUN, LIMIT_MS, stepMs);
        for (const [address, cycles] of trial.takeProfile())
            profile.set(address, cycles + (profile.get(address) ?? 0));
        const [start, called, sent] = marks.slice(at).map(({ ms }) => ms);
        wire.limitUpTo(start);
        return { callMs: called - start, sendMs: sent - called, wireMs: wire.limitUpTo(sent) };
    });
    trial.keepProfile(name, profile, runs, "run");
    const meanOf = (key: keyof Timing): number => mean(timings.map((timing) => timing[key]));
    return { callMs: meanOf("callMs"), sendMs: meanOf("sendMs"), wireMs: meanOf("wireMs") };
}

/** Times the wanted workloads one after another, in one program, or in halves if that is too big for V1. */
export async function timeAll<Each extends Workload>(
    bench: Bench,
    workloads: Each[],
    setting: Setting
): Promise<(Each & { timings: Pair<Timing> })[]> {
    const { prelude, sends } = setting;
    const wanted = workloads.filter(({ name }) => bench.wants(name));
    if (wanted.length === 0) return [];
    const blocks = wanted.map(({ code, runs = DEFAULT_RUNS }) => source(code(bench.inputs()), runs, sends));
    const program = `${MARK}${prelude}\n${blocks.join("")}`;
    if (wanted.length > 1 && !(await compileForBoards(program)).v1) {
        const firstHalf = wanted.splice(0, wanted.length >> 1);
        return [...(await timeAll(bench, firstHalf, setting)), ...(await timeAll(bench, wanted, setting))];
    }
    const { v2, v1 } = await bench.onBoards(program, (trial) => {
        const [marks, wire] = [trial.callsOf("mark"), new Wire(trial.board.transfers)];
        let firstMark = 0;
        return wanted.map((workload) => {
            const timing = timeRuns(trial, marks, wire, workload, firstMark);
            firstMark += (workload.runs ?? DEFAULT_RUNS) * MARKS_A_RUN;
            return timing;
        });
    });
    return wanted.map((workload, index) => ({ ...workload, timings: { v2: v2[index], v1: v1?.[index] } }));
}
