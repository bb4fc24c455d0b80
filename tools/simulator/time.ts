import { createClock } from "@sinonjs/fake-timers";
import type { World } from "./pxsim.ts";

/**
 * A busy program gives the browser a turn by sleeping for the run message's `yieldDelay`. With this
 * value it goes straight on, so that code takes no virtual time.
 */
export const NO_YIELD_DELAY = -1;

// The runtime takes a time of 0 to mean "not started".
const CLOCK_START_MS = 1000;

// A running program reads the clock once in every 100 calls or turns of a loop.
const MOST_CLOCK_READS_WITHOUT_PAUSE = 100_000;

export type Timers = Omit<World, "Math">;

/** Time that passes only when it is told to. */
export class VirtualTime {
    private readonly clock = createClock(CLOCK_START_MS);
    private generation = 0;
    private lastReadMs = 0;
    private readsWithoutPause = 0;

    get ms(): number {
        return this.clock.now - CLOCK_START_MS;
    }

    async advance(ms: number): Promise<void> {
        await this.clock.tickAsync(ms);
    }

    /** Keeps every timer set so far from running. */
    cancelTimers(): void {
        this.generation++;
    }

    /** The timer functions for one run of a program. */
    timers(): Timers {
        const { clock, generation } = this;
        const readClock = (): number => this.readClock();
        const unlessCancelled = (callback: () => void) => (): void => {
            if (generation === this.generation) callback();
        };
        return {
            setTimeout: (callback, ms) => {
                if (ms !== NO_YIELD_DELAY) return clock.setTimeout(unlessCancelled(callback), ms);
                queueMicrotask(callback);
                return undefined;
            },
            setInterval: (callback, ms) => clock.setInterval(unlessCancelled(callback), ms),
            clearTimeout: clock.clearTimeout,
            clearInterval: clock.clearInterval,
            Date: class extends clock.Date {
                static override now = readClock;
            },
            performance: { now: () => clock.now }
        };
    }

    private readClock(): number {
        if (this.clock.now !== this.lastReadMs) {
            this.lastReadMs = this.clock.now;
            this.readsWithoutPause = 0;
        }
        if (++this.readsWithoutPause > MOST_CLOCK_READS_WITHOUT_PAUSE) {
            this.readsWithoutPause = 0;
            throw new Error("a loop never pauses");
        }
        return this.clock.now;
    }
}
