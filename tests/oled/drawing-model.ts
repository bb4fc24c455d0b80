// What each drawing block should cover, worked out one pixel at a time.
import { GLYPH_COLUMNS, GLYPH_ROWS, loadGlyphs, OTHER_CHARACTER } from "../../tools/font/glyphs.ts";
import { box, outline, type Shape } from "../support/picture.ts";

export const [ON, OFF, FLIP] = [0, 1, 2];
export const PICTURE = ["#..#.##", ".#....#", "..###..", "#.....#"];
export const DRAWING = [...PICTURE, "#######", ".......", "##....#", ...PICTURE].map((row) => `${row}.#`);

export interface Call {
    name: string;
    numbers: number[];
    ink: number;
    text: string;
}

const FAR = 100_000_000;
const MAX_RADIUS = 30_000;
const NOTHING: Shape = () => false;
const CELL_COLUMNS = GLYPH_COLUMNS + 1;
const glyphs = loadGlyphs();

const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);
const scale = (size: number, most: number) => clamp(Math.round(size) || 1, 1, most);

/** For each step along the longer direction, the pixel nearest to the true line. */
function line(x0: number, y0: number, x1: number, y1: number): Shape {
    if (Math.abs(x1 - x0) < Math.abs(y1 - y0)) {
        const mirrored = line(y0, x0, y1, x1);
        return (x, y) => mirrored(y, x);
    }
    if (x1 < x0) return line(x1, y1, x0, y0);
    const [run, rise] = [BigInt(x1 - x0 || 1), BigInt(Math.abs(y1 - y0))];
    const risen = (x: number) => Number((2n * BigInt(x - x0) * rise + run) / (2n * run));
    const rows = Array.from({ length: 128 }, (_, x) => y0 + Math.sign(y1 - y0) * risen(x));
    return (x, y) => x >= x0 && x <= x1 && y === rows[x];
}

function disc(centreX: number, centreY: number, radius: number): Shape {
    const reach = Math.min(radius, MAX_RADIUS) + 0.5;
    return (x, y) => radius >= 0 && (x - centreX) ** 2 + (y - centreY) ** 2 < reach ** 2;
}

function dots(left: number, top: number, size: number, isDot: Shape): Shape {
    return (x, y) => isDot(Math.floor((x - left) / size), Math.floor((y - top) / size));
}

function letters(text: string): Shape {
    return (column, row) => {
        const glyph = glyphs.get(text[Math.floor(column / CELL_COLUMNS)]) ?? glyphs.get(OTHER_CHARACTER);
        return glyph?.[row][column % CELL_COLUMNS] === "#";
    };
}

/** The picture with text on it, and nothing rubbed out. */
export function withText(before: Shape, text: string, x: number, y: number, size = 1): Shape {
    return text.split(/\n|\\n/).reduce((under: Shape, line, index): Shape => {
        const top = y + index * GLYPH_ROWS * size;
        const cells = dots(x, top, size, box(0, 0, line.length * CELL_COLUMNS, GLYPH_ROWS));
        const lit = dots(x, top, size, letters(line));
        return (column, row) => (cells(column, row) ? lit(column, row) : under(column, row));
    }, before);
}

function shapeOf(name: string, [x, y, third, fourth]: number[], size: number): Shape {
    const isDot: Shape = (column, row) => box(0, 0, 7, 4)(column, row) && PICTURE[row][column] === "#";
    if (Number.isNaN(x + y)) return NOTHING;
    if (name === "plot") return box(x, y, 1, 1);
    if (name === "drawing") return dots(x, y, 1, (column, row) => DRAWING[row]?.[column] === "#");
    if (name === "picture") return dots(x, y, scale(size, 64), isDot);
    if (name === "line") return Number.isNaN(third + fourth) ? NOTHING : line(x, y, third, fourth);
    const solid = name.endsWith("ircle") ? disc(x, y, third) : box(x, y, third, fourth);
    return name.startsWith("fill") ? solid : outline(solid);
}

/** The picture after one more call. Fractions are dropped, and a NaN position draws nothing. */
export function draw(before: Shape, { name, numbers, ink, text }: Call): Shape {
    const whole = numbers.map((value) => Math.trunc(clamp(value, -FAR, FAR)));
    if (name === "clear") return NOTHING;
    if (name === "text") return withText(before, text, whole[0], whole[1], scale(numbers[2], 8));
    const shape = shapeOf(name, whole, numbers[2]);
    return (x, y) => (shape(x, y) ? ink === ON || (ink === FLIP && !before(x, y)) : before(x, y));
}
