import type { Memory } from "../memory.ts";
import type { Model } from "../models.ts";
import type { Wiring } from "../parts/wiring.ts";
import type { Clock } from "../processor/clock.ts";

/** What a peripheral may use of the chip around it. */
export interface Chip {
    readonly model: Model;
    readonly clock: Clock;
    readonly memory: Memory;
    readonly wiring: Wiring;
    /** Stops the board with a `Fault`. */
    fault(reason: string, panicCode?: number): void;
}

export const NEVER = Infinity;
export const FIRST_EVENT = 0x100;
export const SHORTS = 0x200;
export const ENABLE = 0x500;
const EVENTS_END = 0x180;
const INTEN = 0x300;
const INTENSET = 0x304;
const INTENCLR = 0x308;

export function isEvent(offset: number): boolean {
    return offset >= FIRST_EVENT && offset < EVENTS_END;
}

function eventBit(offset: number): number {
    return 1 << ((offset - FIRST_EVENT) >> 2);
}

/**
 * The register layout that all nRF peripherals share: tasks, events, interrupt masks and settings. Used as it is,
 * it stands in for one that is not modelled: settings keep their values, and task N raises event N at once.
 */
export class Peripheral {
    /** The cycle at which `fire` must be called. */
    due = NEVER;

    protected readonly clock: Clock;
    protected readonly settings = new Uint32Array(0x400);
    protected events = 0;
    protected interruptMask = 0;

    constructor(protected readonly chip: Chip) {
        this.clock = chip.clock;
    }

    get requestsInterrupt(): boolean {
        return (this.events & this.interruptMask) !== 0;
    }

    /** When the processor must stop for this peripheral. Otherwise it can catch up when it is next looked at. */
    get stopAt(): number {
        return this.interruptMask === 0 ? NEVER : this.due;
    }

    catchUp(): void {
        while (this.due <= this.clock.now) {
            const at = this.due;
            this.due = NEVER;
            this.fire?.(at);
        }
    }

    setting(offset: number): number {
        return this.settings[offset >> 2];
    }

    read(offset: number): number {
        if (isEvent(offset)) return Number(this.isRaised(offset));
        return offset >= INTEN && offset <= INTENCLR ? this.interruptMask : this.setting(offset);
    }

    write(offset: number, value: number): void {
        if (offset < FIRST_EVENT) {
            if (value) this.task(offset);
        } else if (offset < EVENTS_END) this.events &= ~eventBit(offset);
        else if (offset === INTEN) this.interruptMask = value;
        else if (offset === INTENSET) this.interruptMask |= value;
        else if (offset === INTENCLR) this.interruptMask &= ~value;
        else this.store(offset, value);
    }

    /** Told when the interrupt controller enables this peripheral's line. */
    onInterruptEnabled?(): void;

    protected fire?(at: number): void;

    protected task(offset: number): void {
        this.raise(FIRST_EVENT + offset);
    }

    protected store(offset: number, value: number): void {
        this.settings[offset >> 2] = value;
    }

    protected raise(event: number): void {
        this.events |= eventBit(event);
    }

    protected isRaised(event: number): boolean {
        return (this.events & eventBit(event)) !== 0;
    }

    /** The memory that a DMA transfer uses. EasyDMA reaches only RAM. */
    protected dmaBuffer(address: number, length: number): Uint8Array {
        if (this.chip.memory.isRam(address, length)) return this.chip.memory.bytes(address, length);
        if (length > 0) this.chip.fault(`DMA at 0x${address.toString(16)}, which is not in RAM`);
        return new Uint8Array(length);
    }
}
