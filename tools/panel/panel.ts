// Runs in browsers as well as in Node, so it imports nothing.

export type Chip = "ssd1306" | "sh1106";

export interface PanelOptions {
    chip?: Chip;
    /** The 7-bit I2C address. */
    address?: number;
    /** The reserved bits of the status byte, which differ from batch to batch. */
    status?: number;
}

export const WIDTH = 128;
export const HEIGHT = 64;
const PAGES = HEIGHT / 8;

const CONTROL_ONE_BYTE = 0x80;
const CONTROL_DATA = 0x40;
const STATUS_DISPLAY_OFF = 0x40;
const HORIZONTAL_MODE = 0;
const PAGE_MODE = 2;

const COMMON_ARGUMENTS = { 0x81: 1, 0xa8: 1, 0xd3: 1, 0xd5: 1, 0xd9: 1, 0xda: 1, 0xdb: 1 };
const ADDRESSING_ARGUMENTS = { 0x20: 1, 0x21: 2, 0x22: 2 };
const EFFECT_ARGUMENTS = { 0x23: 1, 0x26: 6, 0x27: 6, 0x29: 5, 0x2a: 5, 0xa3: 2, 0xd6: 1 };

/** How many argument bytes follow a command. A chip runs the arguments of an unknown command as commands. */
const ARGUMENT_COUNTS: Record<Chip, Record<number, number | undefined>> = {
    ssd1306: { ...COMMON_ARGUMENTS, ...ADDRESSING_ARGUMENTS, ...EFFECT_ARGUMENTS, 0x8d: 1 },
    sh1106: { ...COMMON_ARGUMENTS, 0xad: 1 }
};

/** The controller's registers, at their values after a reset. */
class Registers {
    page = 0;
    column = 0;
    startLine = 0;
    mode = PAGE_MODE;
    columnRange = [0, WIDTH - 1];
    pageRange = [0, PAGES - 1];
    contrast = 0x7f;
    displayOn = false;
    pumpOn = false;
    inverted = false;
    columnsRemapped = false;
    rowsRemapped = false;
    readsRam = false;
    unfinishedCommand: number[] = [];
}

/** A 128x64 I2C OLED module, held with its pins at the top. */
export class Panel {
    readonly chip: Chip;
    readonly address: number;
    /** Whoever drives the bus must treat an unplugged panel as absent. */
    plugged = true;
    /** Whether the glass has ever shown RAM that was not written after power-on. */
    showedNoise = false;

    private readonly status: number;
    private readonly columns: number;
    private readonly firstVisibleColumn: number;
    private readonly ram: Uint8Array;
    private readonly written: Uint8Array;
    private registers = new Registers();

    constructor({ chip = "ssd1306", address = 0x3c, status }: PanelOptions = {}) {
        this.chip = chip;
        this.address = address;
        this.status = status ?? (chip === "sh1106" ? 0x08 : 0x06);
        this.columns = chip === "sh1106" ? 132 : WIDTH;
        this.firstVisibleColumn = (this.columns - WIDTH) / 2;
        this.ram = new Uint8Array(this.columns * PAGES);
        this.written = new Uint8Array(this.ram.length);
        this.powerOn();
    }

    get contrast(): number {
        return this.registers.contrast;
    }

    /** True when the display is switched on and has its supply. */
    get isOn(): boolean {
        return this.registers.displayOn && this.registers.pumpOn;
    }

    /** The state that the module wakes up in: dark, page addressing, and a fixed speckle in RAM. */
    powerOn(): void {
        this.registers = new Registers();
        this.registers.pumpOn = this.chip === "sh1106";
        this.ram.set(this.ram.map((_, index) => Math.imul((index + 1) ** 2, 0x9e3779b1) >>> 24));
        this.written.fill(0);
    }

    /** One I2C write, without its address byte. */
    write(bytes: ArrayLike<number>): void {
        for (let at = 0; at < bytes.length;) {
            const control = bytes[at++];
            const end = control & CONTROL_ONE_BYTE ? Math.min(at + 1, bytes.length) : bytes.length;
            this.registers.readsRam = (control & CONTROL_DATA) !== 0;
            for (; at < end; at++) {
                if (control & CONTROL_DATA) this.store(bytes[at]);
                else this.collectCommand(bytes[at]);
            }
        }
    }

    /** The status byte. After a data control byte, an SH1106 gives a dummy byte and then its RAM. */
    read(count: number): Uint8Array {
        const { readsRam, displayOn, page, column } = this.registers;
        if (this.chip === "sh1106" && readsRam) {
            const rest = this.ram.subarray(page * this.columns + column, (page + 1) * this.columns);
            return Uint8Array.from({ length: count }, (_, index) => rest[index - 1] ?? 0);
        }
        return new Uint8Array(count).fill(this.status | (displayOn ? 0 : STATUS_DISPLAY_OFF));
    }

    /** Whether the glass shines at a point. Points off the glass are dark. */
    isLit(x: number, y: number): boolean {
        if (!this.isOn || !(x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT)) return false;
        const { rowsRemapped, columnsRemapped, startLine, inverted } = this.registers;
        const line = ((rowsRemapped ? y | 0 : HEIGHT - 1 - (y | 0)) + startLine) % HEIGHT;
        const column = this.firstVisibleColumn + (columnsRemapped ? x | 0 : WIDTH - 1 - (x | 0));
        return (((this.ram[(line >> 3) * this.columns + column] >> (line & 7)) & 1) === 1) !== inverted;
    }

    /** What the glass shows: 64 strings of "#" and ".". */
    rows(): string[] {
        return Array.from({ length: HEIGHT }, (_, y) => {
            let row = "";
            for (let x = 0; x < WIDTH; x++) row += this.isLit(x, y) ? "#" : ".";
            return row;
        });
    }

    private store(byte: number): void {
        const { page, column } = this.registers;
        if (column < this.columns) {
            this.ram[page * this.columns + column] = byte;
            this.written[page * this.columns + column] = 1;
        }
        this.movePointer();
    }

    private movePointer(): void {
        const registers = this.registers;
        const [left, right] = registers.columnRange;
        const [top, bottom] = registers.pageRange;
        if (this.chip === "sh1106") registers.column++;
        else if (registers.mode === PAGE_MODE) registers.column = (registers.column + 1) % WIDTH;
        else if (registers.mode === HORIZONTAL_MODE) {
            if (++registers.column <= right) return;
            registers.column = left;
            registers.page = registers.page >= bottom ? top : registers.page + 1;
        } else if (++registers.page > bottom) {
            registers.page = top;
            registers.column = registers.column >= right ? left : registers.column + 1;
        }
    }

    private collectCommand(byte: number): void {
        const command = this.registers.unfinishedCommand;
        command.push(byte);
        if (command.length <= (ARGUMENT_COUNTS[this.chip][command[0]] ?? 0)) return;
        this.registers.unfinishedCommand = [];
        const wasOn = this.isOn;
        if (command.length === 1) this.runCommand(command[0]);
        else this.runCommandWithArguments(command);
        if (this.isOn && !wasOn) this.showedNoise ||= this.hasNoiseInView();
    }

    private runCommand(code: number): void {
        const registers = this.registers;
        if (code < 0x10) registers.column = (registers.column & 0xf0) | code;
        else if (code < 0x20) registers.column = (registers.column & 0x0f) | ((code & 0x0f) << 4);
        else if (code >= 0x40 && code < 0x80) registers.startLine = code - 0x40;
        else if (code === 0xa0 || code === 0xa1) registers.columnsRemapped = code === 0xa1;
        else if (code === 0xa6 || code === 0xa7) registers.inverted = code === 0xa7;
        else if (code === 0xae || code === 0xaf) registers.displayOn = code === 0xaf;
        else if (code >= 0xb0 && code < 0xb0 + PAGES) registers.page = code - 0xb0;
        else if (code >= 0xc0 && code < 0xd0) registers.rowsRemapped = code >= 0xc8;
    }

    private runCommandWithArguments([code, first, second]: number[]): void {
        const registers = this.registers;
        if (code === 0x20) registers.mode = first & 3;
        else if (code === 0x21) {
            registers.columnRange = [first % WIDTH, second % WIDTH];
            registers.column = first % WIDTH;
        } else if (code === 0x22) {
            registers.pageRange = [first % PAGES, second % PAGES];
            registers.page = first % PAGES;
        } else if (code === 0x81) registers.contrast = first;
        else if (code === 0x8d) registers.pumpOn = (first & 4) !== 0;
        else if (code === 0xad) registers.pumpOn = (first & 1) !== 0;
    }

    private hasNoiseInView(): boolean {
        return this.written.some((written, index) => {
            const x = (index % this.columns) - this.firstVisibleColumn;
            return !written && x >= 0 && x < WIDTH;
        });
    }
}
