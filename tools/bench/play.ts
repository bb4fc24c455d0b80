// What a board does while a game is played on it.
import type { Board } from "../emulator/board.ts";
import type { Trial } from "./bench.ts";
import { playFor, type Game } from "./workloads/games.ts";

interface Sample {
    ms: number;
    asleepMs: number;
    allocations: number;
}

export interface Play {
    startMs: number;
    lengthMs: number;
    awakeMs: number;
    steadyFrames: number;
    steadyAllocations: number;
    allocations: number;
}

const STICK_AT_REST = 512;
/** Each bounce, hit and point makes a sound, so a frame that is this far from any sound is a steady one. */
const QUIET_MS = 60;

function sample({ ms, asleepMs, allocations }: Board): Sample {
    return { ms, asleepMs, allocations: allocations.count };
}

export function restStick(machine: { setAnalog(pin: "P1" | "P2", level: number): void }): void {
    for (const pin of ["P1", "P2"] as const) machine.setAnalog(pin, STICK_AT_REST);
}

export async function watchPlay(trial: Trial, game: Game): Promise<Play> {
    const { board } = trial;
    const samples: Sample[] = [];
    const note = (): void => void samples.push(sample(board));
    restStick(board);
    const start = (): void => {
        trial.takeProfile();
        note();
    };
    await playFor(board, game, start, note);
    const [first, last] = [samples[0], sample(board)];
    const lengthMs = last.ms - first.ms;
    trial.keepProfile(game.name, trial.takeProfile(), (60 * lengthMs) / 1000, "step");
    const steady = samples
        .slice(1)
        .map(({ ms, allocations }, before) => ({
            ms,
            allocations: allocations - samples[before].allocations
        }))
        .filter(({ ms }) =>
            board.tones.every(
                ({ startMs, endMs = Infinity }) => ms < startMs - QUIET_MS || ms > endMs + QUIET_MS
            )
        );
    return {
        startMs: first.ms,
        lengthMs,
        awakeMs: lengthMs - (last.asleepMs - first.asleepMs),
        steadyFrames: steady.length,
        steadyAllocations: steady.reduce((sum, { allocations }) => sum + allocations, 0),
        allocations: last.allocations - first.allocations
    };
}

export function asleepPercent({ awakeMs, lengthMs }: Play): number {
    return 100 * (1 - awakeMs / lengthMs);
}
