import { Fault } from "./fault.ts";
import { Memory } from "./memory.ts";
import { RAM_START, type Model } from "./models.ts";
import type { Wiring } from "./parts/wiring.ts";
import { Peripherals, SLOTS } from "./peripherals/address-map.ts";
import type { Chip } from "./peripherals/peripheral.ts";
import { SystemControl } from "./peripherals/system-control.ts";
import type { Clock } from "./processor/clock.ts";
import { Cpu } from "./processor/cpu.ts";
import { Register } from "./processor/unicorn.ts";

const SUPERVISOR_CALL_EXCEPTION = 2;
const SOFT_DEVICE_IS_ENABLED = 0x12;
const BOOT_RECORD_COMMAND = 0x18;
const SOFT_DEVICE_NOT_ENABLED = 2;
/** How often to look whether interrupts have been unmasked, while one waits. */
const MASKED_RETRY_CYCLES = 200;
const CALL_LIMIT_MS = 1000;

/** The chip from power-on: its processor, memories and peripherals, and the loop that runs them. */
export class Machine implements Chip {
    readonly cpu: Cpu;
    readonly clock: Clock;
    readonly memory: Memory;
    readonly peripherals: Peripherals;
    asleepCycles = 0;

    private readonly system: SystemControl;
    private isAsleep = false;
    private failure?: Fault;

    constructor(
        readonly model: Model,
        flash: Uint8Array,
        readonly wiring: Wiring,
        { seed, exactWaits }: { seed: number; exactWaits: boolean }
    ) {
        const cpu = (this.cpu = new Cpu(model));
        this.clock = cpu.clock;
        this.memory = new Memory(model, flash, seed);
        this.peripherals = new Peripherals(this, seed, exactWaits);
        this.system = new SystemControl(this, cpu, this.peripherals.slots);
        cpu.mapFlash(flash, (address, value, size) => this.peripherals.nvmc.program(address, value, size));
        for (const [address, bytes] of this.memory.writable) cpu.mapMemory(address, bytes);
        cpu.mapRegisters(0x40000000, SLOTS * 0x1000, this.peripherals);
        cpu.mapRegisters(0x50000000, 0x1000, this.peripherals.gpio);
        cpu.mapRegisters(0xe0000000, 0x100000, this.system);
        cpu.onException((number) => {
            this.onException(number);
        });
        // The boot record and the SoftDevice are not run. They would leave the vector table's address here.
        this.memory.setWord(RAM_START, model.applicationStart);
        cpu.write(Register.sp, this.memory.word(model.applicationStart));
        cpu.write(Register.pc, this.memory.word(model.applicationStart + 4));
    }

    /** Whether every fiber is waiting and the processor sleeps. */
    get isIdle(): boolean {
        return this.isAsleep && !this.system.isInHandler;
    }

    fault(reason: string, panicCode?: number): void {
        const place = `V${this.model.version} at ${this.clock.ms.toFixed(1)} ms, near 0x${this.clock.blockAddress.toString(16)}`;
        if (this.peripherals.nvmc.hasPower) this.failure ??= new Fault(`${place}: ${reason}`, panicCode);
        this.clock.deadline = 0;
    }

    runTo(endCycle: number): void {
        const { clock, peripherals, system } = this;
        while (!this.failure && peripherals.nvmc.hasPower) {
            const stopAt = Math.min(endCycle, peripherals.catchUp());
            if (clock.now >= endCycle) return;
            const interrupt = system.nextInterrupt();
            if (this.isAsleep && interrupt === undefined) {
                this.asleepCycles += stopAt - clock.now;
                clock.now = stopAt;
                continue;
            }
            clock.deadline = stopAt;
            if (interrupt !== undefined) {
                if (!this.cpu.read(Register.primask)) system.enter(interrupt);
                else clock.deadline = Math.min(stopAt, clock.now + MASKED_RETRY_CYCLES);
            }
            const outcome = this.cpu.execute();
            this.isAsleep = outcome === "sleep";
            if (outcome === "return") system.leave();
            else if (outcome instanceof Error) this.fault(outcome.message);
        }
        if (this.failure) throw this.failure;
        clock.now = Math.max(clock.now, endCycle);
    }

    /** Runs a function of the runtime on an idle board, in no board time. It must not need an interrupt. */
    call(address: number, argument: number): void {
        const { clock, cpu } = this;
        const [startedAt, profile] = [clock.now, clock.profile.slice()];
        cpu.interruptWith(address, 0);
        cpu.write(Register.r0, argument);
        clock.deadline = startedAt + clock.toCycles(CALL_LIMIT_MS);
        if (cpu.execute() !== "return")
            this.fault(`the function at 0x${address.toString(16)} did not return`);
        clock.now = startedAt;
        clock.profile.set(profile);
        if (this.failure) throw this.failure;
    }

    /** Answers supervisor calls in the SoftDevice's place. */
    private onException(number: number): void {
        if (number !== SUPERVISOR_CALL_EXCEPTION) {
            this.fault(`processor exception ${number}, a hard fault`);
            return;
        }
        const [service] = this.memory.bytes(this.cpu.pc - 2, 1);
        if (service === SOFT_DEVICE_IS_ENABLED) {
            const answerAt = this.cpu.read(Register.r0);
            if (!this.memory.isRam(answerAt, 1)) {
                this.fault("the SoftDevice was given an address outside RAM");
                return;
            }
            this.memory.bytes(answerAt, 1)[0] = Number(this.peripherals.nvmc.softDevice);
        }
        const succeeds = service === SOFT_DEVICE_IS_ENABLED || service === BOOT_RECORD_COMMAND;
        this.cpu.write(Register.r0, succeeds ? 0 : SOFT_DEVICE_NOT_ENABLED);
    }
}
