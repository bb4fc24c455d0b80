import type { Cpu, RegisterBlock } from "../processor/cpu.ts";
import { Register } from "../processor/unicorn.ts";
import type { Chip, Peripheral } from "./peripheral.ts";

// Offsets from 0xE0000000. The four interrupt masks are two words each.
const CYCCNT = 0x1004;
const ISER = 0xe100;
const ICER = 0xe180;
const ISPR = 0xe200;
const ICPR = 0xe280;
const IPR = 0xe400;
const CPUID = 0xed00;
const ICSR = 0xed04;
const VTOR = 0xed08;
const AIRCR = 0xed0c;
const SYSRESETREQ = 4;

const FIRST_INTERRUPT_EXCEPTION = 16;
const ENTRY_AND_EXIT_CYCLES = 32;

/** The processor's own registers, chiefly the controller that nests interrupts by priority. */
export class SystemControl implements RegisterBlock {
    private enabled: number[] = [];
    private readonly pending: boolean[];
    private readonly priorities: Buffer;
    private readonly others = new Map<number, number>();
    private readonly activePriorities: number[] = [];

    constructor(
        private readonly chip: Chip,
        private readonly cpu: Cpu,
        private readonly lines: Peripheral[]
    ) {
        this.pending = lines.map(() => false);
        this.priorities = Buffer.alloc(lines.length);
    }

    get isInHandler(): boolean {
        return this.activePriorities.length > 0;
    }

    /** The most urgent interrupt that is enabled and requested. */
    nextInterrupt(): number | undefined {
        let best: number | undefined;
        for (const line of this.enabled) {
            if (!this.pending[line] && !this.lines[line].requestsInterrupt) continue;
            if (best === undefined || this.priorities[line] < this.priorities[best]) best = line;
        }
        return best;
    }

    /** Starts an interrupt's handler, unless one that is as urgent is running. */
    enter(line: number): void {
        if (this.priorities[line] >= (this.activePriorities.at(-1) ?? Infinity)) return;
        this.pending[line] = false;
        this.activePriorities.push(this.priorities[line]);
        const exception = FIRST_INTERRUPT_EXCEPTION + line;
        const table = this.others.get(VTOR) || this.chip.model.applicationStart;
        this.cpu.interruptWith(this.chip.memory.word(table + 4 * exception), exception);
        this.chip.clock.now += ENTRY_AND_EXIT_CYCLES;
    }

    leave(): void {
        this.activePriorities.pop();
    }

    read(offset: number, size: number): number {
        if (offset === CYCCNT) return this.chip.clock.now;
        if (offset === CPUID) return this.chip.model.cpuId;
        if (offset === ICSR) return this.cpu.read(Register.ipsr);
        if (this.isPriority(offset)) return this.priorities.readUIntLE(offset - IPR, size);
        if ((offset & ~4) !== ISER && (offset & ~4) !== ICER) return this.others.get(offset) ?? 0;
        const inWord = this.enabled.filter((line) => line >> 5 === (offset & 4) >> 2);
        return inWord.reduce((mask, line) => mask | (1 << line), 0);
    }

    write(offset: number, value: number, size: number): void {
        if ([ISER, ICER, ISPR, ICPR].includes(offset & ~4)) {
            for (let bits = value; bits !== 0; bits &= bits - 1) {
                this.changeLine(offset & ~4, 8 * (offset & 4) + 31 - Math.clz32(bits & -bits));
            }
        } else if (this.isPriority(offset)) this.priorities.writeUIntLE(value, offset - IPR, size);
        else if (offset === AIRCR && value & SYSRESETREQ) this.chip.fault("the program reset the board");
        else this.others.set(offset, value);
        if (this.nextInterrupt() !== undefined) this.chip.clock.deadline = 0;
    }

    private isPriority(offset: number): boolean {
        return offset >= IPR && offset < IPR + this.priorities.length;
    }

    private changeLine(register: number, line: number): void {
        if (register === ISPR || register === ICPR) this.pending[line] = register === ISPR;
        else if (register === ICER) this.enabled = this.enabled.filter((other) => other !== line);
        else if (!this.enabled.includes(line)) {
            const { clock } = this.chip;
            const later = this.enabled.findIndex((other) => other > line);
            this.enabled.splice(later < 0 ? this.enabled.length : later, 0, line);
            this.lines[line].onInterruptEnabled?.();
            clock.deadline = Math.min(clock.deadline, this.lines[line].stopAt);
        }
    }
}
