// Plays Cave Run with A and B alone: it runs right while that is safe, and otherwise jumps or waits.
import { FRAME_MS, panelOf, steer, type Machine, type Script } from "../machine.ts";
import { forecast, foresee, groundOf, type Move, type Outcome } from "./foresight.ts";
import { Eyes, type View } from "./view.ts";

/** A jump has both buttons down for this many frames, and meanwhile the miner goes on as he was. */
const JUMP_FRAMES = 3;
/** A move must still be safe if it is this many frames shorter or longer. */
const SLIPS = [0, -2, 2];
const STRIDE = 6;
const WAIT_FRAMES = 4;
const RUNS = [6, 12, 18, 24, 30, 36, 44];

type Plan = Move & Outcome;

function choose(view: View, isRunning: boolean): Plan | undefined {
    const moversAt = forecast(view);
    const safe = (moves: Move[]): Plan[] =>
        moves.flatMap((move) => {
            const outcomes = SLIPS.map((slip) => foresee(view, moversAt, { ...move, to: move.to + slip }));
            return outcomes[0] && outcomes.every(Boolean) ? [{ ...move, ...outcomes[0] }] : [];
        });
    const stride = safe([{ jumps: false, from: 0, to: STRIDE }]).at(0);
    if (stride && stride.gain >= STRIDE / 2) return stride;

    const starts = isRunning ? [0] : [JUMP_FRAMES, STRIDE, 2 * STRIDE];
    const best = safe([
        ...RUNS.map((to) => ({ jumps: false, from: 0, to })),
        ...starts.flatMap((from) => RUNS.map((run) => ({ jumps: true, from, to: from + run })))
    ])
        .sort((one, other) => other.gain - one.gain)
        .at(0);
    if (best && best.gain > STRIDE) return best;
    // It waits, and hops over whatever comes.
    return safe([false, true].map((jumps) => ({ jumps, from: 0, to: 0 }))).at(0) ?? best;
}

export function* runCave(machine: Machine): Script {
    const eyes = new Eyes();
    const look = (): View | undefined => eyes.look(panelOf(machine).rows());
    for (let isRunning = false; ;) {
        const view = look();
        const plan: Plan | undefined = view && groundOf(view) ? choose(view, isRunning) : undefined;
        // On the ground it thinks again at once, but it sees a jump through.
        const frames = plan?.leavesGround ? plan.frames + 2 : plan?.to === 0 ? WAIT_FRAMES : 1;
        for (let frame = 0; frame < frames; frame++) {
            if (frame > 0 && !look()) break;
            isRunning = plan !== undefined && frame >= plan.from && frame < plan.to;
            if (plan?.jumps && frame < JUMP_FRAMES) for (const key of ["A", "B"] as const) machine.hold(key);
            else steer(machine, Number(isRunning));
            yield FRAME_MS;
        }
    }
}
