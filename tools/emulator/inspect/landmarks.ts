import type { Model } from "../models.ts";
import { Code } from "./code.ts";

/**
 * MakeCode's runtimes come without symbols, so the functions that the emulator needs are found by their first
 * instructions. "...." is the half of a call, which differs between builds.
 */
const PATTERNS = {
    1: {
        targetPanic: "b510 0004 4803 .... .... 0020 .... .... bd10 46c0 93e0 0004",
        microbitPanic: "b5f0 b095 2218 2100 0006 a80e",
        gcAllocate: "b5f0 1cc3 089b b085 9302",
        gc: "b5f0 4c.. b087 7823 0006 079b",
        getGcStats: "b510 2118 4801 .... .... bd10",
        free: "b570 2800 d01f 4b10 4910 781c",
        walkFibers: "e023 .... .... 0004 2c00 d01e 6de3",
        readClock: "b510 .... .... 4b02 6818 6859 bd10"
    },
    2: {
        microbitPanic: "e92d 4880 b089 f8df 92.. 9007",
        gcAllocate: "e92d 4ff8 f642 23f8 1cc7",
        gc: "e92d 4ff0 4b.. 781b 4606 0798",
        getGcStats: "2118 4801 f7.. b...",
        heapSize: "4b06 781b 4283 d907 4b05 eb03",
        walkFibers: "d052 .... .... 4603 2800 d057 2400 6a1b",
        readClock: "4620 .... .... e9d4 0108 bd10 2000"
    }
};

/** Addresses in the MakeCode runtime. */
export interface Landmarks {
    /** Functions that take a panic code. */
    panics: number[];
    gcAllocate: number;
    gc: number;
    gcStats: number;
    heapCount: number;
    /** The start and end of each heap. */
    heapTable: number;
    fiberList: number;
    nextFiberOffset: number;
    /** V1: the function that returns `microsAddress`'s count. V2: the method that updates the timer object. */
    clockFunction: number;
    microsAddress?: number;
}

export function findLandmarks(flash: Uint8Array, model: Model): Landmarks {
    const code = new Code(flash);
    const known = (address: number | undefined): number => {
        if (address !== undefined) return address;
        throw new Error(`This is not a V${model.version} program from the supported version of MakeCode.`);
    };
    const find = (pattern: string): number => known(code.find(pattern, model.applicationStart));
    const calleeAfter = (pattern: string): number => known(code.callTarget(find(pattern) + 2));
    const shared = PATTERNS[model.version];
    const common = {
        gcAllocate: find(shared.gcAllocate),
        gc: find(shared.gc),
        fiberList: code.literal(calleeAfter(shared.walkFibers))
    };
    if (model.version === 1) {
        const { targetPanic, microbitPanic, getGcStats, free, readClock } = PATTERNS[1];
        return {
            ...common,
            // target_panic waits 300 ms before it calls microbit_panic.
            panics: [find(targetPanic), find(microbitPanic)],
            gcStats: code.literal(find(getGcStats) + 4),
            heapCount: code.literal(find(free) + 6),
            heapTable: code.literal(find(free) + 8),
            nextFiberOffset: 88,
            clockFunction: find(readClock),
            microsAddress: code.literal(find(readClock) + 6)
        };
    }
    const { microbitPanic, getGcStats, heapSize, readClock } = PATTERNS[2];
    return {
        ...common,
        panics: [find(microbitPanic)],
        gcStats: code.literal(find(getGcStats) + 2),
        heapCount: code.literal(find(heapSize)),
        heapTable: code.literal(find(heapSize) + 8),
        nextFiberOffset: 32,
        clockFunction: calleeAfter(readClock)
    };
}
