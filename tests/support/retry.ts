import { setTimeout } from "node:timers/promises";

/** Repeats a check, in real time, until it stops throwing, and returns its result. */
export async function retry<Result>(check: () => Promise<Result>, limitMs: number, pollMs: number) {
    const deadline = Date.now() + limitMs;
    for (;;) {
        try {
            return await check();
        } catch (error) {
            if (Date.now() > deadline) throw error;
            await setTimeout(pollMs);
        }
    }
}
