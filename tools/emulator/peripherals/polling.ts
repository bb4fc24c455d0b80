import type { Clock } from "../processor/clock.ts";

/** A longer loop may be doing useful work between its polls. */
const LONGEST_IDLE_TURN_CYCLES = 64;

/** Notices a tight loop that polls one event, and skips whole turns of it, so that it ends when it would have. */
export class PollingLoop {
    private event?: number;
    private polledAt = 0;
    private turnCycles = 0;

    constructor(private readonly clock: Clock) {}

    forget(): void {
        this.event = undefined;
    }

    /** Told of a poll for an event that cannot be raised before `due`. */
    onPoll(event: number, due: number): void {
        const { now, deadline } = this.clock;
        if (this.event === undefined) {
            this.event = event;
            this.polledAt = now;
            this.turnCycles = 0;
            return;
        }
        if (event !== this.event) return;
        const turn = now - this.polledAt;
        if (turn === this.turnCycles && turn > 0 && turn <= LONGEST_IDLE_TURN_CYCLES) {
            const turns = Math.min(Math.ceil((due - now) / turn), Math.floor((deadline - now) / turn));
            if (turns > 0) this.clock.stall(turns * turn);
        }
        this.turnCycles = turn;
        this.polledAt = this.clock.now;
    }
}
