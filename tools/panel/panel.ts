// It runs in browsers as well as in Node.
import { Controller, HEIGHT, PAGES, WIDTH, type Chip, type Settings } from "./controller.ts";

export { HEIGHT, WIDTH, type Chip };

export interface PanelOptions {
    chip?: Chip;
    /** The 7-bit I2C address. */
    address?: number;
    /** Bits that are always set in the status byte. They differ from batch to batch. */
    status?: number;
    /** The height of the glass. The default is 64. */
    rows?: 32 | 64;
}

const CONTROL_ONE_BYTE = 0x80;
const CONTROL_DATA = 0x40;
const STATUS_DISPLAY_OFF = 0x40;

/** A 128x64 or 128x32 I2C OLED module, held the right way up. */
export class Panel {
    readonly chip: Chip;
    readonly address: number;
    readonly height: number;
    /** Whoever drives the bus must treat an unplugged panel as absent. */
    plugged = true;
    /** Whether the glass has ever shown RAM that was not written after power-on. */
    showedNoise = false;

    private readonly status: number;
    private readonly columns: number;
    private readonly firstVisibleColumn: number;
    private readonly ram: Uint8Array;
    private readonly written: Uint8Array;
    private controller: Controller;
    private readsRam = false;

    constructor({ chip = "ssd1306", address = 0x3c, status, rows = HEIGHT }: PanelOptions = {}) {
        this.chip = chip;
        this.address = address;
        this.height = rows;
        this.status = status ?? (chip === "sh1106" ? 0x08 : 0x06);
        this.columns = chip === "sh1106" ? 132 : WIDTH;
        this.firstVisibleColumn = (this.columns - WIDTH) / 2;
        this.ram = new Uint8Array(this.columns * PAGES);
        this.written = new Uint8Array(this.ram.length);
        this.controller = new Controller(chip);
        this.powerOn();
    }

    get settings(): Readonly<Settings> {
        return this.controller.settings;
    }

    get contrast(): number {
        return this.settings.contrast;
    }

    /** True when the display is switched on and has its supply. */
    get isOn(): boolean {
        return this.settings.displayOn && this.settings.pumpOn;
    }

    /** The state that the module wakes up in: dark, page addressing, and a fixed speckle in RAM. */
    powerOn(): void {
        this.controller = new Controller(this.chip);
        this.readsRam = false;
        this.ram.set(this.ram.map((_, index) => Math.imul((index + 1) ** 2, 0x9e3779b1) >>> 24));
        this.written.fill(0);
    }

    /** One I2C write, without its address byte. */
    write(bytes: ArrayLike<number>): void {
        for (let at = 0; at < bytes.length;) {
            const control = bytes[at++];
            const end = control & CONTROL_ONE_BYTE ? Math.min(at + 1, bytes.length) : bytes.length;
            this.readsRam = (control & CONTROL_DATA) !== 0;
            for (; at < end; at++) {
                if (control & CONTROL_DATA) this.store(bytes[at]);
                else this.command(bytes[at]);
            }
        }
    }

    /** The status byte. After a data control byte, an SH1106 gives a dummy byte and then its RAM. */
    read(count: number): Uint8Array {
        const { page, column } = this.controller;
        if (this.chip === "sh1106" && this.readsRam) {
            const rest = this.ram.subarray(page * this.columns + column, (page + 1) * this.columns);
            return Uint8Array.from({ length: count }, (_, index) => rest[index - 1] ?? 0);
        }
        return new Uint8Array(count).fill(this.status | (this.settings.displayOn ? 0 : STATUS_DISPLAY_OFF));
    }

    /** Whether the glass shines at a point. Points off the glass are dark. */
    isLit(x: number, y: number): boolean {
        if (!this.isOn || !(x >= 0 && x < WIDTH && y >= 0 && y < this.height)) return false;
        const { columnsRemapped, drivenRows, startLine, rowOffset, zoomed, allLit, inverted } = this.settings;
        const scanned = this.placeInScan(y | 0);
        if (scanned >= drivenRows) return false;
        const line = ((scanned >> Number(zoomed)) + startLine + rowOffset) % HEIGHT;
        const column = this.firstVisibleColumn + (columnsRemapped ? x | 0 : WIDTH - 1 - (x | 0));
        return (
            allLit || (((this.ram[(line >> 3) * this.columns + column] >> (line & 7)) & 1) === 1) !== inverted
        );
    }

    /** What the glass shows: a string of "#" and "." for each of its rows. */
    rows(): string[] {
        return Array.from({ length: this.height }, (_, y) => {
            let row = "";
            for (let x = 0; x < WIDTH; x++) row += this.isLit(x, y) ? "#" : ".";
            return row;
        });
    }

    /** A tall glass takes its rows from the chip's two sides in turn, and a small one from one side alone. */
    private placeInScan(y: number): number {
        const { rowsRemapped, rowsAlternate } = this.settings;
        const row = rowsRemapped ? y : this.height - 1 - y;
        if (this.height < HEIGHT) return rowsAlternate ? 2 * row : row;
        return rowsAlternate ? row : (row >> 1) + (row & 1) * (HEIGHT / 2);
    }

    private store(byte: number): void {
        const { page, column } = this.controller;
        if (column < this.columns) {
            this.ram[page * this.columns + column] = byte;
            this.written[page * this.columns + column] = 1;
        }
        this.controller.advance();
    }

    private command(byte: number): void {
        const wasOn = this.isOn;
        this.controller.collect(byte);
        if (this.isOn && !wasOn) this.showedNoise ||= this.hasNoiseInView();
    }

    private hasNoiseInView(): boolean {
        return this.written.some((written, index) => {
            const x = (index % this.columns) - this.firstVisibleColumn;
            return !written && x >= 0 && x < WIDTH;
        });
    }
}
