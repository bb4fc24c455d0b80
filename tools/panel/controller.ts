// The commands of the two chips, and the registers that they set. It runs in browsers as well as in Node.

export type Chip = "ssd1306" | "sh1106";

export const WIDTH = 128;
export const HEIGHT = 64;
export const PAGES = HEIGHT / 8;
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

/** What a chip keeps for as long as it has power, at the values after a reset. */
export class Settings {
    startLine = 0;
    rowOffset = 0;
    drivenRows = HEIGHT;
    rowsAlternate = true;
    mode = PAGE_MODE;
    columnRange = [0, WIDTH - 1];
    pageRange = [0, PAGES - 1];
    contrast = 0x7f;
    displayOn = false;
    pumpOn = false;
    inverted = false;
    allLit = false;
    zoomed = false;
    columnsRemapped = false;
    rowsRemapped = false;
    // These are only kept: the glass is drawn without them.
    scrolling = false;
    scrollArea = [0, HEIGHT];
    fading = 0;
    clock = 0x80;
    precharge = 0x22;
    rowVoltage = 0x20;
    pumpVoltage = 2;
    readModifyWrite = false;
}

export class Controller {
    readonly settings = new Settings();
    page = 0;
    column = 0;

    private unfinished: number[] = [];

    constructor(private readonly chip: Chip) {
        this.settings.pumpOn = chip === "sh1106";
    }

    /** Takes one byte of a command. */
    collect(byte: number): void {
        const command = this.unfinished;
        command.push(byte);
        if (command.length <= (ARGUMENT_COUNTS[this.chip][command[0]] ?? 0)) return;
        this.unfinished = [];
        if (command.length > 1) this.runWithArguments(command);
        else if (this.chip === "sh1106") this.runOnSh1106(byte);
        else this.runOnSsd1306(byte);
    }

    /** Moves on after a byte of data. */
    advance(): void {
        const { mode, columnRange, pageRange } = this.settings;
        const [[left, right], [top, bottom]] = [columnRange, pageRange];
        if (this.chip === "sh1106") this.column++;
        else if (mode === PAGE_MODE) this.column = (this.column + 1) % WIDTH;
        else if (mode === HORIZONTAL_MODE) {
            if (++this.column <= right) return;
            this.column = left;
            this.page = this.page >= bottom ? top : this.page + 1;
        } else if (++this.page > bottom) {
            this.page = top;
            this.column = this.column >= right ? left : this.column + 1;
        }
    }

    private runOnSh1106(code: number): void {
        if (code >= 0x30 && code < 0x34) this.settings.pumpVoltage = code - 0x30;
        else if (code === 0xe0 || code === 0xee) this.settings.readModifyWrite = code === 0xe0;
        else this.run(code);
    }

    private runOnSsd1306(code: number): void {
        if (code === 0x2e || code === 0x2f) this.settings.scrolling = code === 0x2f;
        else this.run(code);
    }

    private run(code: number): void {
        const settings = this.settings;
        if (code < 0x10) this.column = (this.column & 0xf0) | code;
        else if (code < 0x20) this.column = (this.column & 0x0f) | ((code & 0x0f) << 4);
        else if (code >= 0x40 && code < 0x80) settings.startLine = code - 0x40;
        else if (code === 0xa0 || code === 0xa1) settings.columnsRemapped = code === 0xa1;
        else if (code === 0xa4 || code === 0xa5) settings.allLit = code === 0xa5;
        else if (code === 0xa6 || code === 0xa7) settings.inverted = code === 0xa7;
        else if (code === 0xae || code === 0xaf) settings.displayOn = code === 0xaf;
        else if (code >= 0xb0 && code < 0xb0 + PAGES) this.page = code - 0xb0;
        else if (code >= 0xc0 && code < 0xd0) settings.rowsRemapped = code >= 0xc8;
    }

    private runWithArguments([code, first, second]: number[]): void {
        const settings = this.settings;
        if (code === 0x20) settings.mode = first & 3;
        else if (code === 0x21) {
            settings.columnRange = [first % WIDTH, second % WIDTH];
            this.column = first % WIDTH;
        } else if (code === 0x22) {
            settings.pageRange = [first % PAGES, second % PAGES];
            this.page = first % PAGES;
        } else if (code === 0x23) settings.fading = first;
        else if (code === 0x81) settings.contrast = first;
        else if (code === 0x8d) settings.pumpOn = (first & 4) !== 0;
        else if (code === 0xa3) settings.scrollArea = [first, second];
        else if (code === 0xa8) settings.drivenRows = (first % HEIGHT) + 1;
        else if (code === 0xad) settings.pumpOn = (first & 1) !== 0;
        else if (code === 0xd3) settings.rowOffset = first % HEIGHT;
        else if (code === 0xd5) settings.clock = first;
        else if (code === 0xd6) settings.zoomed = (first & 1) !== 0;
        else if (code === 0xd9) settings.precharge = first;
        else if (code === 0xda) settings.rowsAlternate = (first & 0x10) !== 0;
        else if (code === 0xdb) settings.rowVoltage = first;
    }
}
