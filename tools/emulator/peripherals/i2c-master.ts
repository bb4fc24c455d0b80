import { gpioNumber } from "../models.ts";
import type { Conversation, I2cBus } from "../parts/i2c-bus.ts";
import { ENABLE, isEvent, NEVER, Peripheral, type Chip } from "./peripheral.ts";

export const STARTRX = 0x000;
export const STARTTX = 0x008;
export const STOP = 0x014;
export const STOPPED = 0x104;
/** Eight bits and the acknowledgement. */
export const BITS_PER_BYTE = 9;

const ERROR = 0x124;
const ERRORSRC = 0x4c4;
const ADDRESS_REFUSED = 2;
const DATA_REFUSED = 4;
const PSEL_SCL = 0x508;
const PSEL_SDA = 0x50c;
const FREQUENCY = 0x524;
const ADDRESS = 0x588;
const POWER = 0xffc;

const NO_PIN = 0xffffffff;
const RESET_FREQUENCY = 0x04000000;
const HERTZ_BY_FREQUENCY = new Map([
    [0x01980000, 100_000],
    [0x04000000, 250_000],
    [0x06200000, 390_000],
    [0x06400000, 400_000],
    [0x06680000, 400_000]
]);

export interface I2cSetup {
    edgeBus: I2cBus;
    internalBus: I2cBus;
    /** Whether to run every turn of a loop that waits for the bus. */
    exactWaits: boolean;
}

/** What the two kinds of I2C master share. */
export abstract class I2cMaster extends Peripheral {
    protected conversation?: Conversation;

    protected abstract readonly enableCode: number;

    constructor(
        chip: Chip,
        private readonly setup: I2cSetup
    ) {
        super(chip);
        this.resetRegisters();
    }

    /** While it does, the GPIO registers do not reach P19 and P20. */
    get holdsEdgePins(): boolean {
        return this.isEnabled && this.bus === this.setup.edgeBus;
    }

    override read(offset: number): number {
        if (this.due !== NEVER && isEvent(offset) && !this.isRaised(offset) && !this.setup.exactWaits) {
            this.skipWait(offset);
            this.catchUp();
        }
        return super.read(offset);
    }

    override write(offset: number, value: number): void {
        if (offset === ERRORSRC) this.store(ERRORSRC, this.setting(ERRORSRC) & ~value);
        else if (offset === POWER && value === 0) this.powerOff();
        else super.write(offset, value);
        if (offset === ENABLE && !this.isEnabled) this.finish(this.clock.now);
    }

    protected get isEnabled(): boolean {
        return this.setting(ENABLE) === this.enableCode;
    }

    protected get bus(): I2cBus {
        const isEdge =
            this.setting(PSEL_SCL) === gpioNumber(this.chip.model, "P19") &&
            this.setting(PSEL_SDA) === gpioNumber(this.chip.model, "P20");
        return isEdge ? this.setup.edgeBus : this.setup.internalBus;
    }

    /** Told of a poll for an event that is not raised while a byte is on the wire. */
    protected abstract skipWait(event: number): void;

    protected cyclesFor(bits: number): number {
        return Math.floor((bits * this.clock.hertz) / this.hertz);
    }

    protected begin(isRead: boolean, at: number): void {
        this.finish(at);
        const address = this.setting(ADDRESS);
        this.conversation = this.bus.begin({
            startMs: this.clock.toMs(at),
            address,
            hertz: this.hertz,
            isRead
        });
    }

    protected finish(at: number): void {
        this.conversation?.end(this.clock.toMs(at));
        this.conversation = undefined;
        this.due = NEVER;
    }

    /** A stuck bus cannot carry a STOP, so the event never comes. */
    protected stop(at: number): void {
        this.finish(at);
        if (!this.bus.isStuck) this.raise(STOPPED);
    }

    protected reportRefusal(what: "address" | "data"): void {
        this.store(ERRORSRC, this.setting(ERRORSRC) | (what === "address" ? ADDRESS_REFUSED : DATA_REFUSED));
        this.raise(ERROR);
    }

    protected powerOff(): void {
        this.finish(this.clock.now);
        this.resetRegisters();
    }

    private get hertz(): number {
        const frequency = this.setting(FREQUENCY);
        return HERTZ_BY_FREQUENCY.get(frequency) ?? Math.floor((frequency * 16_000_000) / 2 ** 32);
    }

    private resetRegisters(): void {
        this.settings.fill(0);
        this.store(PSEL_SCL, NO_PIN);
        this.store(PSEL_SDA, NO_PIN);
        this.store(FREQUENCY, RESET_FREQUENCY);
        this.events = this.interruptMask = 0;
    }
}
