import type { PixelMatrix } from "../matrix/pixel-matrix.ts";
import type { Panel } from "../panel/panel.ts";
import type { RadioPacket } from "../radio/air.ts";
import { flashImage } from "./image.ts";
import { findLandmarks } from "./inspect/landmarks.ts";
import { Runtime, type MemoryUse } from "./inspect/runtime.ts";
import { Machine } from "./machine.ts";
import { checkPin, MODELS, type Pin, type Version } from "./models.ts";
import type { Transfer } from "./parts/i2c-bus.ts";
import type { I2cDevice } from "./parts/i2c-devices.ts";
import type { Tone } from "./parts/tones.ts";
import { Wiring, type AnalogSource, type Level, type Tilt } from "./parts/wiring.ts";
import { Ws2812Line } from "./parts/ws2812.ts";
import type { PinChange, PinState } from "./peripherals/gpio.ts";
import type { FlashOperation, Progress } from "./peripherals/nvmc.ts";
import { Register } from "./processor/unicorn.ts";

export { Fault } from "./fault.ts";
export type { Pin, Version } from "./models.ts";
export { refusingDevice, RegisterDevice } from "./parts/i2c-devices.ts";

/** When `control.micros` wraps to 0. */
export const MICROS_WRAP_MS = 2 ** 30 / 1000;
const IDLE_SEARCH = { limitMs: 10_000, stepMs: 0.1 };

export interface BoardOptions {
    oled?: Panel;
    matrix?: PixelMatrix;
    /** Other devices on the edge connector's I2C bus. */
    devices?: I2cDevice[];
    /** For the chip's random number generator and its serial number. */
    seed?: number;
    /** What `control.millis` and `control.micros` count from. `Board.ms` still starts at 0. */
    uptimeMs?: number;
    /** Runs every turn of a loop that waits for I2C. It is slower, but a wait that gives up too early shows. */
    exactWaits?: boolean;
}

export interface Call {
    ms: number;
    /** The function's first argument, if that is a whole number. */
    argument: number;
}

/** A micro:bit that runs a real .hex in virtual time. docs/emulator.md describes it. */
export class Board {
    readonly oled?: Panel;
    readonly matrix?: PixelMatrix;

    private readonly wiring: Wiring;
    private running?: { machine: Machine; runtime: Runtime };

    /** `image` is the text of a one-board .hex, or the `flash()` of a board. */
    constructor(
        image: string | Uint8Array,
        readonly version: Version,
        private readonly options: BoardOptions = {}
    ) {
        if (!(version in MODELS)) throw new RangeError(`The version must be 1 or 2, not ${version}.`);
        this.oled = options.oled;
        this.matrix = options.matrix;
        this.wiring = new Wiring([...(options.oled ? [options.oled] : []), ...(options.devices ?? [])]);
        this.powerOn(flashImage(image, MODELS[version]));
    }

    /** Board time since power-on. */
    get ms(): number {
        return this.machine.clock.ms;
    }

    get asleepMs(): number {
        return this.machine.clock.toMs(this.machine.asleepCycles);
    }

    get serial(): string {
        return this.machine.peripherals.uart.text;
    }

    /** Everything on the edge connector's I2C bus, which on V1 includes the motion sensor. */
    get transfers(): Transfer[] {
        return this.machine.peripherals.transfers;
    }

    get tones(): Tone[] {
        return this.machine.peripherals.tones;
    }

    get radioPackets(): RadioPacket[] {
        return this.machine.peripherals.radio.packets;
    }

    get flashLog(): FlashOperation[] {
        return this.machine.peripherals.nvmc.log;
    }

    /** What the chip has driven onto the edge pins, apart from those of the LED matrix and the I2C bus. */
    get pinLog(): PinChange[] {
        return this.machine.peripherals.gpio.log;
    }

    /** The pins of `pinLog` that have ever been outputs. */
    get drivenPins(): Pin[] {
        return [...new Set(this.pinLog.map(({ pin }) => pin))];
    }

    /** Requests to the collected heap since power-on. */
    get allocations(): { count: number; bytes: number } {
        return { ...this.parts.runtime.allocations };
    }

    /** False after `cutPowerAtFlashOperation` has struck. Time then passes, and nothing runs. */
    get hasPower(): boolean {
        return this.machine.peripherals.nvmc.hasPower;
    }

    /** Stands for Bluetooth being on: the SoftDevice says that it is, and touching the flash controller faults. */
    get softDevice(): boolean {
        return this.machine.peripherals.nvmc.softDevice;
    }

    set softDevice(isOn: boolean) {
        this.machine.peripherals.nvmc.softDevice = isOn;
    }

    /** Throws a `Fault` as soon as the program panics or crashes. */
    run(ms: number): void {
        if (!Number.isFinite(ms)) throw new RangeError(`Cannot run for ${ms} ms.`);
        const { clock } = this.machine;
        this.machine.runTo(clock.now + clock.toCycles(ms));
        this.wiring.pixelLine?.settle(clock.ms);
    }

    /** Runs until `isDone` is true, asking it every `stepMs`, and returns the time taken. Throws at the limit. */
    runUntil(isDone: () => unknown, limitMs = 10_000, stepMs = 1): number {
        const startMs = this.ms;
        while (!isDone()) {
            if (this.ms - startMs >= limitMs)
                throw new Error(`Not true within ${limitMs} ms: ${String(isDone)}`);
            this.run(Math.max(stepMs, this.machine.clock.toMs(1)));
        }
        return this.ms - startMs;
    }

    /** Drives a pin from outside, as a key does. Holding P19 or P20 low makes the I2C bus stick. */
    hold(pin: Pin, level: Level = 0): void {
        this.wiring.held.set(checkPin(pin), level);
        this.machine.peripherals.gpio.rewire(pin);
    }

    release(pin: Pin): void {
        this.wiring.held.delete(pin);
        this.machine.peripherals.gpio.rewire(pin);
    }

    /** Holds a pin, runs for `ms`, and releases it. */
    tap(pin: Pin, ms = 100, level: Level = 0): void {
        this.hold(pin, level);
        this.run(ms);
        this.release(pin);
    }

    setAnalog(pin: Pin, source: AnalogSource): void {
        this.wiring.analog.set(checkPin(pin), source);
    }

    setTilt(tilt: Partial<Tilt>): void {
        Object.assign(this.wiring.tilt, tilt);
    }

    /** A packet from the air ends now. A `Room` calls this. */
    hear(packet: RadioPacket, dbm: number): void {
        this.machine.peripherals.radio.hear(packet, dbm);
    }

    pin(pin: Pin): PinState {
        return this.machine.peripherals.gpio.state(pin);
    }

    /** The brightness, 0 to 255, of each LED when its row was last strobed, as `[y][x]`. */
    leds(): number[][] {
        return this.machine.peripherals.matrix.levels();
    }

    /** Five strings, with "#" for an LED that is lit at all and "." for a dark one. */
    ledRows(): string[] {
        return this.leds().map((row) => row.map((level) => (level > 0 ? "#" : ".")).join(""));
    }

    /** Unplugs a device once it has taken this many more bytes, counted across transfers. */
    pullCableAfter(bytes: number, device: I2cDevice | undefined = this.oled): void {
        if (!device) throw new Error("This board has no OLED to unplug.");
        this.wiring.looseCable = { device, bytesLeft: bytes };
        if (bytes === 0) device.plugged = false;
    }

    /** Cuts the power during a coming word write or page erase. The next one is number 1. */
    cutPowerAtFlashOperation(number: number, progress: Progress = "half"): void {
        const seed = this.options.seed ?? 1;
        this.machine.peripherals.nvmc.plannedCut = { operationsLeft: number, progress, seed };
    }

    /** A copy of the whole flash. */
    flash(): Uint8Array {
        return this.machine.memory.flash.slice();
    }

    /** Puts bytes into flash as a programmer would. It is for data: code that has already run does not change. */
    preloadFlash(address: number, bytes: ArrayLike<number>): void {
        this.machine.memory.flash.set(bytes, address);
    }

    /** A copy of some flash or RAM. */
    readMemory(address: number, length: number): Uint8Array {
        return this.machine.memory.bytes(address, length).slice();
    }

    /** Runs until the board is idle, collects garbage in no board time, and measures RAM. */
    memoryUse(): MemoryUse {
        this.runUntil(() => this.machine.isIdle, IDLE_SEARCH.limitMs, IDLE_SEARCH.stepMs);
        return this.parts.runtime.measureMemory();
    }

    /** A list that grows with each call of the program's function at an address, at no cost in board time. */
    recordCalls(address: number): Call[] {
        const { cpu, clock, memory } = this.machine;
        const calls: Call[] = [];
        // MakeCode passes arguments on the stack, and stores a whole number n as 2n + 1.
        cpu.watch(address, () =>
            calls.push({ ms: clock.ms, argument: memory.word(cpu.read(Register.sp)) >> 1 })
        );
        return calls;
    }

    /** The cycles spent at each address of flash since this was last called. Sleep is not counted. */
    takeProfile(): Map<number, number> {
        const { profile } = this.machine.clock;
        const cyclesByAddress = new Map<number, number>();
        profile.forEach((cycles, halfword) => cycles > 0 && cyclesByAddress.set(2 * halfword, cycles));
        profile.fill(0);
        return cyclesByAddress;
    }

    /** Switches the board and its screens off and on. Flash and wiring stay; time and the logs start again. */
    powerCycle(): this {
        const [flash, softDevice] = [this.flash(), this.softDevice];
        this.close();
        this.oled?.powerOn();
        this.matrix?.powerOn();
        this.powerOn(flash);
        this.softDevice = softDevice;
        return this;
    }

    /** Frees the processor's memory. */
    close(): void {
        this.running?.machine.cpu.close();
        this.running = undefined;
    }

    private get parts(): { machine: Machine; runtime: Runtime } {
        if (!this.running) throw new Error("This board has been closed.");
        return this.running;
    }

    private get machine(): Machine {
        return this.parts.machine;
    }

    private powerOn(flash: Uint8Array): void {
        const { seed = 1, exactWaits = false, uptimeMs = 0 } = this.options;
        const model = MODELS[this.version];
        this.wiring.pixelLine = this.matrix && new Ws2812Line(this.matrix);
        const landmarks = findLandmarks(flash, model);
        const machine = new Machine(model, flash, this.wiring, { seed, exactWaits });
        const runtime = new Runtime(machine, landmarks);
        if (uptimeMs > 0) runtime.startClockAt(Math.round(uptimeMs));
        this.running = { machine, runtime };
    }
}
