import koffi, { type TypeObject } from "koffi";
import type { Model } from "../models.ts";
import { Clock } from "./clock.ts";
import {
    Access,
    ARCHITECTURE_ARM,
    Callback,
    Control,
    CpuModel,
    Hook,
    loadUnicorn,
    MODE_THUMB_M_CLASS,
    Register
} from "./unicorn.ts";

/** A block of memory-mapped registers, addressed from its start. */
export interface RegisterBlock {
    read(offset: number, size: number): number;
    write(offset: number, value: number, size: number): void;
}

/** Interrupt handlers return to this unused address, where cycles.c stops the processor. */
const RETURN_ADDRESS = 0x0fff0000;
const THUMB_STATE = 1 << 24;
const EXCEPTION_FRAME_BYTES = 32;

/** One Unicorn engine with its cycle clock. */
export class Cpu {
    readonly clock: Clock;

    private readonly unicorn = loadUnicorn();
    private readonly engine: unknown;
    private readonly word = new Uint32Array(2);
    private readonly callbacks: bigint[] = [];
    /** Unicorn holds pointers into these. */
    private readonly memories: Uint8Array[] = [];
    private readonly watchers = new Map<number, Set<() => void>>();
    private readonly savedContexts: unknown[] = [];
    private readonly spareContexts: unknown[] = [];

    constructor(model: Model) {
        const { open, control, blockHook } = this.unicorn;
        const engine = [null];
        this.check(open(ARCHITECTURE_ARM, MODE_THUMB_M_CLASS, engine));
        this.engine = engine[0];
        this.check(control(this.engine, Control.cpuModel, "int", CpuModel[model.processor]));
        // Without this, Unicorn translates the code at the stop address afresh on every start.
        this.check(control(this.engine, Control.useExits, "int", 1));
        this.clock = new Clock(model.hertz, model.processor === "cortexM0");
        this.addHook(Hook.block, blockHook, this.clock.shared);
        const onWatched = (address: number): void =>
            this.watchers.get(address)?.forEach((watcher) => {
                watcher();
            });
        this.clock.setWatchCallback(this.register(onWatched, Callback.watched));
        this.mapMemory(RETURN_ADDRESS, new Uint8Array(0x400));
    }

    get pc(): number {
        return this.read(Register.pc);
    }

    read(register: number): number {
        this.unicorn.readRegister(this.engine, register, this.word);
        return this.word[0];
    }

    write(register: number, value: number): void {
        this.word[0] = value;
        this.unicorn.writeRegister(this.engine, register, this.word);
    }

    mapMemory(address: number, bytes: Uint8Array, access: number = Access.all): void {
        this.memories.push(bytes);
        this.check(this.unicorn.mapMemory(this.engine, address, bytes.length, access, bytes));
    }

    /**
     * Maps memory whose stores need the consent of `mayStore`. A refusal stops the processor with an error.
     * Unlike a write hook, this slows no other access.
     */
    mapFlash(bytes: Uint8Array, mayStore: (address: number, value: number, size: number) => boolean): void {
        this.mapMemory(0, bytes, Access.readAndExecute);
        const hook = (
            _engine: number,
            _kind: number,
            address: number,
            size: number,
            value: number
        ): boolean => mayStore(address, value, size);
        this.addHook(Hook.protectedWrite, this.register(hook, Callback.protectedWrite));
    }

    mapRegisters(address: number, length: number, block: RegisterBlock): void {
        const read = this.register(
            (_engine: number, offset: number, size: number) => block.read(offset, size) >>> 0,
            Callback.read
        );
        const write = this.register((_engine: number, offset: number, size: number, value: number) => {
            block.write(offset, value, size);
        }, Callback.write);
        this.check(this.unicorn.mapRegisters(this.engine, address, length, read, null, write, null));
    }

    onException(handler: (number: number) => void): void {
        const hook = (_engine: number, number: number): void => {
            handler(number);
        };
        this.addHook(Hook.exception, this.register(hook, Callback.exception));
    }

    /** Calls `watcher` each time that a branch or a call lands on a flash address. The result ends that. */
    watch(address: number, watcher: () => void): () => void {
        const watchers = this.watchers.get(address) ?? new Set();
        this.watchers.set(address, watchers.add(watcher));
        this.clock.setWatched(address, true);
        return () => {
            watchers.delete(watcher);
            this.clock.setWatched(address, watchers.size > 0);
        };
    }

    /** Saves every register and starts a routine, as the processor does for an interrupt. */
    interruptWith(address: number, exceptionNumber: number): void {
        const context = this.spareContexts.pop() ?? this.newContext();
        this.unicorn.saveContext(this.engine, context);
        this.savedContexts.push(context);
        this.write(Register.sp, (this.read(Register.sp) - EXCEPTION_FRAME_BYTES) & ~7);
        this.write(Register.xpsr, THUMB_STATE | exceptionNumber);
        this.write(Register.lr, RETURN_ADDRESS | 1);
        this.write(Register.pc, address | 1);
    }

    /** Runs until the clock's deadline at the latest, and says why it stopped. */
    execute(): "deadline" | "sleep" | "return" | Error {
        const error = this.unicorn.start(this.engine, this.pc | 1, 0, 0, 0) as number;
        // Unicorn reports WFE as an invalid instruction.
        if (this.clock.takeFellAsleep()) return "sleep";
        if (error) return this.describe(error);
        if (this.savedContexts.length === 0 || this.pc !== RETURN_ADDRESS) return "deadline";
        const context = this.savedContexts.pop();
        this.unicorn.restoreContext(this.engine, context);
        this.spareContexts.push(context);
        return "return";
    }

    close(): void {
        for (const context of [...this.savedContexts, ...this.spareContexts])
            this.unicorn.freeContext(context);
        this.unicorn.close(this.engine);
        this.callbacks.forEach((callback) => {
            koffi.unregister(callback);
        });
    }

    private newContext(): unknown {
        const context = [null];
        this.check(this.unicorn.newContext(this.engine, context));
        return context[0];
    }

    private register(callback: (...values: number[]) => unknown, type: TypeObject): bigint {
        const pointer = koffi.register(callback, type);
        this.callbacks.push(pointer);
        return pointer;
    }

    private addHook(kind: number, callback: unknown, data: Uint8Array | null = null): void {
        // A range that ends before it begins stands for all addresses.
        this.check(this.unicorn.addHook(this.engine, [null], kind, callback, data, 1, 0));
    }

    private describe(error: number): Error {
        return new Error(this.unicorn.describeError(error) as string);
    }

    private check(result: unknown): void {
        if (result) throw this.describe(result as number);
    }
}
