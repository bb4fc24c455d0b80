import { Air, airtimeMs } from "../radio/air.ts";
import type { Simulator } from "./simulator.ts";

/** A board turns its radio round between two packets. */
const GAP_MS = 0.3;

/** Simulators that hear each other's radios. Advance the room, and not its simulators. */
export class SimulatorRoom extends Air<Simulator> {
    /** When each radio will have sent all that it has been given. */
    private readonly freeMs = new Map<Simulator, number>();
    private readonly lastSent = new Map<Simulator, number>();

    async advance(ms: number): Promise<void> {
        for (let left = ms; left > 0; left--) {
            for (const simulator of this.running) {
                await simulator.advance(1);
                this.collect(simulator);
            }
            this.pass(1);
        }
    }

    /** Runs until `isDone` is true, and returns the time taken. Throws at the limit. */
    async advanceUntil(isDone: () => unknown, limitMs = 10_000): Promise<number> {
        const startMs = this.ms;
        while (!isDone()) {
            if (this.ms - startMs >= limitMs)
                throw new Error(`Not true within ${limitMs} ms: ${String(isDone)}`);
            await this.advance(1);
        }
        return this.ms - startMs;
    }

    /** Code takes no time in a simulator, so a packet starts at a random moment of its millisecond. */
    private collect(simulator: Simulator): void {
        for (const packet of simulator.radioPackets.slice(this.lastSent.get(simulator))) {
            const ms = Math.max(this.ms + this.random(), this.freeMs.get(simulator) ?? 0);
            this.freeMs.set(simulator, ms + airtimeMs(packet.bytes) + GAP_MS);
            this.transmit(simulator, { ...packet, ms });
        }
        this.lastSent.set(simulator, simulator.radioPackets.length);
    }
}
