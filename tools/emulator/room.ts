import { Air } from "../radio/air.ts";
import type { Board } from "./board.ts";

/** Shorter than a packet and the pause after it, so that packets arrive one at a time. */
const SLICE_MS = 0.25;

/** Emulated boards that hear each other's radios. Run the room, and not its boards. */
export class Room<Member extends Board = Board> extends Air<Member> {
    /** How far each board has overshot its last slice, since it can stop only between blocks of code. */
    private readonly aheadMs = new Map<Member, number>();

    run(ms: number): void {
        if (!Number.isFinite(ms)) throw new RangeError(`Cannot run for ${ms} ms.`);
        for (let slices = Math.round(ms / SLICE_MS); slices > 0; slices--) {
            for (const board of this.running) this.runSlice(board);
            this.pass(SLICE_MS);
        }
    }

    /** Runs until `isDone` is true, and returns the time taken. Throws at the limit. */
    runUntil(isDone: () => unknown, limitMs = 10_000, stepMs = 1): number {
        const startMs = this.ms;
        while (!isDone()) {
            if (this.ms - startMs >= limitMs)
                throw new Error(`Not true within ${limitMs} ms: ${String(isDone)}`);
            this.run(Math.max(stepMs, SLICE_MS));
        }
        return this.ms - startMs;
    }

    private runSlice(board: Member): void {
        const aheadMs = this.aheadMs.get(board) ?? 0;
        const toRoomMs = this.ms + aheadMs - board.ms;
        const packetsBefore = board.radioPackets.length;
        board.run(SLICE_MS - aheadMs);
        this.aheadMs.set(board, board.ms + toRoomMs - this.ms - SLICE_MS);
        for (const packet of board.radioPackets.slice(packetsBefore))
            this.transmit(board, { ...packet, ms: packet.ms + toRoomMs });
    }
}
