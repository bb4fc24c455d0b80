import type { Machine } from "../machine.ts";
import { Register } from "../processor/unicorn.ts";
import type { Landmarks } from "./landmarks.ts";

const FREE_BLOCK = 2 ** 31;
const V2_TIMER_MILLIS_OFFSET = 24;
const V2_TIMER_MICROS_OFFSET = 32;
const GC_TOTAL_BYTES_OFFSET = 8;
const GC_FREE_BYTES_OFFSET = 12;

export interface MemoryUse {
    /** Live objects in the collected heap. */
    gcUsedBytes: number;
    gcFreeBytes: number;
    /** The C++ heap, with fibers and their stacks, but without the blocks that the collected heap has taken. */
    nativeUsedBytes: number;
    /** The collected heap grows into this. */
    nativeFreeBytes: number;
    /** Running or waiting, with the runtime's idle fiber. */
    fibers: number;
}

/** Looks into the MakeCode runtime as it runs, at no cost in board time. */
export class Runtime {
    /** Requests to the collected heap since power-on. */
    readonly allocations = { count: 0, bytes: 0 };

    constructor(
        private readonly machine: Machine,
        private readonly landmarks: Landmarks
    ) {
        const { cpu } = machine;
        for (const address of landmarks.panics) {
            cpu.watch(address, () => {
                machine.fault(`panic ${cpu.read(Register.r0)}`, cpu.read(Register.r0));
            });
        }
        cpu.watch(landmarks.gcAllocate, () => {
            this.allocations.count++;
            this.allocations.bytes += cpu.read(Register.r0);
        });
    }

    /** Makes the runtime's clock start at a time other than 0. Call it before the first run. */
    startClockAt(ms: number): void {
        const { cpu } = this.machine;
        const { clockFunction, microsAddress } = this.landmarks;
        const stopWatching = cpu.watch(clockFunction, () => {
            stopWatching();
            const timer = cpu.read(Register.r0);
            this.setDoubleWord(microsAddress ?? timer + V2_TIMER_MICROS_OFFSET, ms * 1000);
            if (microsAddress === undefined) this.setDoubleWord(timer + V2_TIMER_MILLIS_OFFSET, ms);
        });
    }

    /** Collects garbage, so that only live objects count. The board must be idle. */
    measureMemory(): MemoryUse {
        const { memory } = this.machine;
        const { gc, gcStats } = this.landmarks;
        this.machine.call(gc, 0);
        const gcBytes = memory.word(gcStats + GC_TOTAL_BYTES_OFFSET);
        const gcFreeBytes = memory.word(gcStats + GC_FREE_BYTES_OFFSET);
        const native = this.walkHeaps();
        return {
            gcUsedBytes: gcBytes - gcFreeBytes,
            gcFreeBytes,
            nativeUsedBytes: native.usedBytes - gcBytes,
            nativeFreeBytes: native.freeBytes,
            fibers: this.countFibers()
        };
    }

    /** Each block starts with its length in words, and a flag for being free. */
    private walkHeaps(): { usedBytes: number; freeBytes: number } {
        const { memory } = this.machine;
        const { heapCount, heapTable } = this.landmarks;
        const totals = { usedBytes: 0, freeBytes: 0 };
        for (let heap = 0; heap < memory.bytes(heapCount, 1)[0]; heap++) {
            const end = memory.word(heapTable + 8 * heap + 4);
            for (let block = memory.word(heapTable + 8 * heap); block < end;) {
                const header = memory.word(block);
                const bytes = 4 * (header % FREE_BLOCK);
                if (bytes === 0) throw new Error(`The heap is corrupt at 0x${block.toString(16)}.`);
                totals[header >= FREE_BLOCK ? "freeBytes" : "usedBytes"] += bytes;
                block += bytes;
            }
        }
        return totals;
    }

    private countFibers(): number {
        const { memory } = this.machine;
        const { fiberList, nextFiberOffset } = this.landmarks;
        let count = 0;
        for (let fiber = memory.word(fiberList); fiber !== 0; fiber = memory.word(fiber + nextFiberOffset))
            count++;
        return count;
    }

    private setDoubleWord(address: number, value: number): void {
        this.machine.memory.setWord(address, value % 2 ** 32);
        this.machine.memory.setWord(address + 4, Math.floor(value / 2 ** 32));
    }
}
