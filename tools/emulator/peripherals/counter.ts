import { NEVER, Peripheral, SHORTS } from "./peripheral.ts";

export const START = 0x000;
export const STOP = 0x004;
export const FIRST_CC = 0x540;
const FIRST_COMPARE_EVENT = 0x140;
const CHANNELS = 6;
const FIRST_COMPARE_INTERRUPT_BIT = 16;
const FIRST_STOP_SHORT_BIT = 8;

/** What TIMER and RTC share: a count worked out from the time, and compare events. */
export abstract class Counter extends Peripheral {
    private running = false;
    private startCount = 0;
    private startCycle = 0;
    private dueChannels = 0;
    /** Until its interrupt is first enabled nobody listens, and its events are not worth working out. */
    private hasListener = false;

    protected abstract get cyclesPerTick(): number;
    /** The count at which it wraps to 0. */
    protected abstract get span(): number;

    compare(channel: number): number {
        return this.setting(FIRST_CC + 4 * channel);
    }

    override write(offset: number, value: number): void {
        super.write(offset, value);
        this.plan(this.clock.now);
    }

    override onInterruptEnabled(): void {
        if (this.hasListener) return;
        this.hasListener = true;
        this.plan(this.clock.now);
    }

    protected get count(): number {
        return this.ticksAt(this.clock.now) % this.span;
    }

    protected override task(offset: number): void {
        if (offset === START && !this.running) this.restart(this.startCount, true, this.clock.now);
        else if (offset === STOP) this.restart(this.count, false, this.clock.now);
    }

    protected clear(at: number = this.clock.now): void {
        this.restart(0, this.running, at);
    }

    protected override fire(at: number): void {
        const shorts = this.setting(SHORTS);
        for (let channel = 0; channel < CHANNELS; channel++) {
            if (!((this.dueChannels >> channel) & 1)) continue;
            this.raise(FIRST_COMPARE_EVENT + 4 * channel);
            if ((shorts >> channel) & 1) this.clear(at);
            if ((shorts >> (FIRST_STOP_SHORT_BIT + channel)) & 1) this.restart(this.ticksAt(at), false, at);
        }
        this.plan(at);
    }

    private restart(count: number, running: boolean, at: number): void {
        this.startCount = count;
        this.startCycle = at;
        this.running = running;
    }

    private ticksAt(cycle: number): number {
        return (
            this.startCount + (this.running ? Math.floor((cycle - this.startCycle) / this.cyclesPerTick) : 0)
        );
    }

    private plan(after: number): void {
        this.due = NEVER;
        if (!this.running || !this.hasListener) return;
        const shorts = this.setting(SHORTS);
        const wanted =
            (this.interruptMask >> FIRST_COMPARE_INTERRUPT_BIT) | shorts | (shorts >> FIRST_STOP_SHORT_BIT);
        const nextTick = this.ticksAt(after) + 1;
        for (let channel = 0; channel < CHANNELS; channel++) {
            if (!((wanted >> channel) & 1)) continue;
            const tick = nextTick + (((this.compare(channel) - nextTick) & (this.span - 1)) >>> 0);
            const due = this.startCycle + Math.ceil((tick - this.startCount) * this.cyclesPerTick);
            if (due < this.due) this.dueChannels = 0;
            if (due > this.due) continue;
            this.due = due;
            this.dueChannels |= 1 << channel;
        }
    }
}
