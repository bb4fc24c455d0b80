import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { PNG } from "pngjs";

/** An OLED as `Panel.rows()` gives it, or the LEDs as `leds()` does: rows of levels from 0 to 255. */
export type Picture = string[] | number[][];

export interface SheetOptions {
    /** Pictures in each row of the sheet. */
    columns?: number;
    /** The size of one OLED pixel. The LEDs are drawn as high as an OLED. */
    scale?: number;
}

type Colour = [red: number, green: number, blue: number];

const OLED_HEIGHT = 64;
const MARGIN = 8;
const SHEET: Colour = [90, 90, 100];
const GLASS: Colour = [0, 0, 0];
const OLED_INK: Colour = [200, 235, 255];
const LED_OFF_RED = 40;

function fill(png: PNG, left: number, top: number, width: number, height: number, colour: Colour): void {
    const pixel = Buffer.from([...colour, 255]);
    for (let y = top; y < top + height; y++) {
        const start = (y * png.width + left) * 4;
        png.data.fill(pixel, start, start + width * 4);
    }
}

function dotColour(dot: string | number): Colour {
    if (typeof dot === "string") return dot === "." ? GLASS : OLED_INK;
    // The eye sees a dim LED as brighter than its duty cycle.
    return [Math.round(LED_OFF_RED + (255 - LED_OFF_RED) * Math.sqrt(dot / 255)), 20, 20];
}

function drawPicture(picture: Picture, scale: number): PNG {
    const pitch = Math.max(1, Math.floor((OLED_HEIGHT * scale) / picture.length));
    const gap = typeof picture[0] === "string" ? 0 : Math.floor(pitch / 6);
    const png = new PNG({ width: picture[0].length * pitch, height: picture.length * pitch });
    fill(png, 0, 0, png.width, png.height, GLASS);
    picture.forEach((row, y) => {
        for (let x = 0; x < row.length; x++) {
            fill(png, x * pitch + gap, y * pitch + gap, pitch - 2 * gap, pitch - 2 * gap, dotColour(row[x]));
        }
    });
    return png;
}

/** Lays pictures out from left to right, then down. `data` of the result holds RGBA bytes. */
export function drawSheet(pictures: Picture[], { columns = 4, scale = 3 }: SheetOptions = {}): PNG {
    if (pictures.length === 0) throw new RangeError("A sheet needs at least one picture");
    const tiles = pictures.map((picture) => drawPicture(picture, scale));
    const cellWidth = Math.max(...tiles.map((tile) => tile.width)) + MARGIN;
    const cellHeight = Math.max(...tiles.map((tile) => tile.height)) + MARGIN;
    const sheet = new PNG({
        width: Math.min(columns, tiles.length) * cellWidth + MARGIN,
        height: Math.ceil(tiles.length / columns) * cellHeight + MARGIN
    });
    fill(sheet, 0, 0, sheet.width, sheet.height, SHEET);
    tiles.forEach((tile, index) => {
        const [left, top] = [(index % columns) * cellWidth, Math.floor(index / columns) * cellHeight];
        PNG.bitblt(tile, sheet, 0, 0, tile.width, tile.height, left + MARGIN, top + MARGIN);
    });
    return sheet;
}

export function writePng(path: string, pictures: Picture[], options?: SheetOptions): void {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, PNG.sync.write(drawSheet(pictures, options)));
}
