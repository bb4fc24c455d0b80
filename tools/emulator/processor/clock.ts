// The layout of `Clock` in cycles.c.
const NOW = 0;
const DEADLINE = 1;
const FELL_ASLEEP = 2;
const BLOCK = 3;
const IS_CORTEX_M0 = 4;
const FIELD_COUNT = 6;
const HALFWORDS = 0x80000 / 2;
const WATCHED = 0x4000;
const PROFILE_OFFSET = FIELD_COUNT * 8;
const CACHE_OFFSET = PROFILE_OFFSET + HALFWORDS * 8;
const CALLBACK_OFFSET = CACHE_OFFSET + HALFWORDS * 4;

/** Board time in processor cycles, in memory that the block hook shares. */
export class Clock {
    readonly shared = new Uint8Array(CALLBACK_OFFSET + 8);
    /** Cycles spent in the block that starts at each halfword of flash. */
    readonly profile = new Float64Array(this.shared.buffer, PROFILE_OFFSET, HALFWORDS);

    private readonly fields = new Float64Array(this.shared.buffer, 0, FIELD_COUNT);
    private readonly cache = new Uint32Array(this.shared.buffer, CACHE_OFFSET, HALFWORDS);

    constructor(
        readonly hertz: number,
        isCortexM0: boolean
    ) {
        this.fields[IS_CORTEX_M0] = Number(isCortexM0);
    }

    get now(): number {
        return this.fields[NOW];
    }

    set now(cycle: number) {
        this.fields[NOW] = cycle;
    }

    /** The processor stops at the first block that starts at or after this cycle. */
    get deadline(): number {
        return this.fields[DEADLINE];
    }

    set deadline(cycle: number) {
        this.fields[DEADLINE] = cycle;
    }

    /** Where the latest block of code in flash began. */
    get blockAddress(): number {
        return this.fields[BLOCK] * 2;
    }

    get ms(): number {
        return this.toMs(this.now);
    }

    toMs(cycles: number): number {
        return (cycles * 1000) / this.hertz;
    }

    toCycles(ms: number): number {
        return Math.round((ms * this.hertz) / 1000);
    }

    /** Lets time pass inside the running block, as when it waits for hardware. */
    stall(cycles: number): void {
        this.fields[NOW] += cycles;
        this.profile[this.fields[BLOCK]] += cycles;
    }

    /** Whether the processor has gone to sleep since this was last asked. */
    takeFellAsleep(): boolean {
        const fellAsleep = this.fields[FELL_ASLEEP] === 1;
        this.fields[FELL_ASLEEP] = 0;
        return fellAsleep;
    }

    setWatchCallback(pointer: bigint): void {
        new BigUint64Array(this.shared.buffer, CALLBACK_OFFSET, 1)[0] = pointer;
    }

    setWatched(address: number, isWatched: boolean): void {
        this.cache[address >> 1] = (this.cache[address >> 1] & ~WATCHED) | (isWatched ? WATCHED : 0);
    }
}
