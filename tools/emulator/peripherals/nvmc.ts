import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { Peripheral } from "./peripheral.ts";

const READY = 0x400;
const READYNEXT = 0x408;
const CONFIG = 0x504;
const ERASEPAGE = 0x508;
const WRITE_ENABLED = 1;
const ERASE_ENABLED = 2;
const WORD_WRITE_MS = 0.045;

export interface FlashOperation {
    kind: "write" | "erase";
    address: number;
    ms: number;
}

/** How much of an interrupted operation happens: none, the first half of its bytes, random bits, or all. */
export type Progress = "none" | "half" | "random" | "all";

/** The flash controller. The processor halts while it works, so it always reads as ready. */
export class Nvmc extends Peripheral {
    readonly log: FlashOperation[] = [];
    /** With Bluetooth on, the SoftDevice owns the controller. */
    softDevice = false;
    plannedCut?: { operationsLeft: number; progress: Progress; seed: number };
    hasPower = true;

    override read(offset: number): number {
        return offset === READY || offset === READYNEXT ? 1 : super.read(offset);
    }

    override write(offset: number, value: number): void {
        if (this.softDevice) this.chip.fault("the flash controller was written while Bluetooth is on");
        else if (offset === ERASEPAGE) this.erase(value);
        else super.write(offset, value);
    }

    /** A store by the processor to an address in flash. False if it did not complete. */
    program(address: number, value: number, size: number): boolean {
        const problem = this.problemWithStore(address, value, size);
        if (problem) this.chip.fault(`the flash write at 0x${address.toString(16)} ${problem}`);
        else this.perform("write", address, new Uint8Array(Uint32Array.of(value).buffer), WORD_WRITE_MS);
        return !problem && this.hasPower;
    }

    private problemWithStore(address: number, value: number, size: number): string | undefined {
        if (this.setting(CONFIG) !== WRITE_ENABLED) return "came while writing is disabled";
        if (size !== 4 || address % 4 !== 0) return "is not a whole word";
        return value & ~this.chip.memory.word(address) ? "needs an erase first" : undefined;
    }

    private erase(address: number): void {
        const { pageBytes, pageEraseMs, flashBytes } = this.chip.model;
        if (this.setting(CONFIG) !== ERASE_ENABLED)
            this.chip.fault("a flash erase came while erasing is disabled");
        else if (address >= flashBytes)
            this.chip.fault(`the erase at 0x${address.toString(16)} is outside flash`);
        else this.perform("erase", address & -pageBytes, new Uint8Array(pageBytes).fill(0xff), pageEraseMs);
    }

    private perform(kind: FlashOperation["kind"], address: number, result: Uint8Array, ms: number): void {
        if (!this.hasPower) return;
        this.log.push({ kind, address, ms: this.clock.ms });
        const bytes = this.chip.memory.bytes(address, result.length);
        const cut = this.plannedCut;
        if (cut && --cut.operationsLeft === 0) {
            changePartly(bytes, result, cut.progress, cut.seed);
            this.hasPower = false;
            this.clock.deadline = 0;
        } else {
            bytes.set(result);
            this.clock.stall(this.clock.toCycles(ms));
        }
    }
}

function changePartly(bytes: Uint8Array, result: Uint8Array, progress: Progress, seed: number): void {
    if (progress === "all") bytes.set(result);
    else if (progress === "half") bytes.set(result.subarray(0, result.length / 2));
    else if (progress === "random") {
        const generator = xoroshiro128plus(seed);
        generator.jump();
        bytes.set(bytes.map((byte, index) => byte ^ ((byte ^ result[index]) & (generator.next() >>> 24))));
    }
}
