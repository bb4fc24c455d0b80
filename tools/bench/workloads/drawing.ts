// Every block of pixelOled, on small and large inputs.
import type { Inputs } from "../inputs.ts";
import type { Workload } from "../stopwatch.ts";
import { changingText } from "./frames.ts";

/** One call on a blank screen. An argument that adds `run` starts on each row of a page in turn. */
function draw(block: string, what: string, argumentsOf: (inputs: Inputs) => (string | number)[]): Workload {
    return {
        name: `\`${block}\`, ${what}`,
        code: (inputs) => ({
            before: "pixelOled.clear()",
            timed: `pixelOled.${block}(${argumentsOf(inputs).join(", ")})`
        })
    };
}

/** A top left corner that keeps a shape of this size on the screen. */
function corner(inputs: Inputs, width: number, height: number): [number, string] {
    return [inputs.between(0, 128 - width), `${inputs.between(0, 57 - height)} + run`];
}

function line(what: string, across: number, down: number): Workload {
    return draw("line", what, (inputs) => {
        const [x, y] = [inputs.between(0, 127 - across), inputs.between(0, 63 - down)];
        return [x, y, x + across, y + down];
    });
}

function boxes(block: string): Workload[] {
    return [
        draw(block, "4x4", (inputs) => [...corner(inputs, 4, 4), 4, 4]),
        draw(block, "40x20", (inputs) => [...corner(inputs, 40, 20), 40, 20]),
        draw(block, "whole screen", () => [0, 0, 128, 64])
    ];
}

function circles(block: string): Workload[] {
    const centre = (inputs: Inputs, radius: number): number[] =>
        [128, 64].map((size) => inputs.between(radius, size - 1 - radius));
    return [
        ...[2, 10, 31].map((radius) =>
            draw(block, `radius ${radius}`, (inputs) => [...centre(inputs, radius), radius])
        ),
        draw(block, "radius 1,000, clipped", (inputs) => [
            inputs.between(0, 127),
            inputs.between(1010, 1050),
            1000
        ])
    ];
}

function text(length: number, size: number, where: string, yOf: (inputs: Inputs) => number): Workload {
    return {
        name: `\`text\`, ${length} of size ${size}, ${where}`,
        code: (inputs) =>
            changingText(
                inputs,
                length,
                `${inputs.between(0, 128 - 6 * size * length)}, ${yOf(inputs)}, ${size}`
            )
    };
}

function picture(columns: number, size: number): Workload {
    return {
        name: `\`picture\`, ${columns}x5 at size ${size}`,
        code: (inputs) => ({
            setUp: `const dots = ${inputs.image(columns)}`,
            before: "pixelOled.clear()",
            timed: `pixelOled.picture(dots, ${corner(inputs, columns * size, 5 * size).join(", ")}, ${size})`
        })
    };
}

function drawing(width: number, height: number): Workload {
    return {
        name: `\`drawing\`, ${width}x${height}`,
        code: (inputs) => {
            const row = (): string => Array.from({ length: width }, () => inputs.between(0, 1)).join(" ");
            return {
                setUp: `const dots = pixelPlay.art\`${Array.from({ length: height }, row).join("\n")}\``,
                before: "pixelOled.clear()",
                timed: `pixelOled.drawing(dots, ${height < 57 ? corner(inputs, width, height).join(", ") : "0, 0"})`
            };
        }
    };
}

/** @param linesBefore 8 fills the screen, so that each timed line scrolls it */
function print(what: string, linesBefore: number): Workload {
    return {
        name: `\`print\`, 19 characters, ${what}`,
        code: (inputs) => ({
            setUp: `const lines = ${JSON.stringify(Array.from({ length: 9 }, () => inputs.text(19)))}
                for (let line = 0; line < ${linesBefore}; line++) pixelOled.print(lines[line + 1])`,
            before: "const words = lines[run]",
            timed: "pixelOled.print(words)\npixelOled.show()"
        })
    };
}

/** One more value on a full graph. `reading` may use `at`, which counts the values, and `noise`. */
function graph(what: string, reading: string, limits: string): Workload {
    return {
        name: `\`graph\`, ${what}`,
        code: (inputs) => ({
            setUp: `const noise = hex\`${Buffer.from(Array.from({ length: 136 }, () => inputs.between(0, 255))).toString("hex")}\`
                for (let at = 0; at < 128; at++) pixelOled.graph(${reading}, ${limits})`,
            before: `const at = 128 + run, value = ${reading}`,
            timed: `pixelOled.graph(value, ${limits})`
        })
    };
}

function plain(name: string, timed: string, before?: string): Workload {
    return { name, code: () => ({ before, timed }) };
}

const onPage = (inputs: Inputs): number => 8 * inputs.between(0, 5);
const offPage = (inputs: Inputs): number => onPage(inputs) + inputs.between(2, 6);

export const DRAWINGS: Workload[] = [
    plain("`clear`, a full screen", "pixelOled.clear()", "pixelOled.fillRect(0, 0, 128, 64)"),
    draw("plot", "one pixel", (inputs) => corner(inputs, 1, 1)),
    line("short", 5, 3),
    line("level, 128 long", 127, 0),
    line("upright, 64 long", 0, 63),
    line("steep, 64 long", 20, 63),
    line("45°, 64 long", 63, 63),
    line("corner to corner", 127, 63),
    draw("line", "200,000 long, clipped", (inputs) => [
        -100_000,
        -30_000,
        100_000,
        30_000 + inputs.between(0, 50)
    ]),
    ...boxes("rect"),
    ...boxes("fillRect"),
    ...circles("circle"),
    ...circles("fillCircle"),
    text(1, 1, "on a page", onPage),
    text(21, 1, "on a page", onPage),
    text(21, 1, "across two pages", offPage),
    text(21, 1, "cut by the top", (inputs) => -inputs.between(1, 3)),
    text(10, 2, "any y", offPage),
    text(5, 4, "any y", (inputs) => inputs.between(0, 32)),
    text(2, 8, "whole height", () => 0),
    draw("writeNumber", "one digit", (inputs) => [inputs.between(0, 9), ...corner(inputs, 6, 8)]),
    draw("writeNumber", "a fraction", (inputs) => [
        inputs.between(100, 999) + 0.125,
        ...corner(inputs, 36, 8)
    ]),
    picture(5, 1),
    picture(10, 1),
    picture(10, 10),
    drawing(8, 8),
    drawing(16, 16),
    drawing(128, 64),
    draw("styledText", "10 dark and centred", (inputs) => [
        `"${inputs.text(10)}"`,
        64,
        offPage(inputs),
        "pixelOled.Align.Centre",
        "pixelOled.Ink.Off"
    ]),
    draw("bar", "128 wide", (inputs) => [inputs.between(0, 255), 255, corner(inputs, 128, 7)[1]]),
    graph("a smooth wave", "Math.round(128 + 120 * Math.sin(at / 8))", "0, 255"),
    graph("noise", "noise[at]", "0, 255"),
    graph("noise, with a new range each time", "noise[at]", "0, 255 + at")
];

/** Any bytes that these send are part of the call. */
export const PANEL_CALLS: Workload[] = [
    print("on a free line", 0),
    print("scrolling", 8),
    plain("`show`, nothing drawn", "pixelOled.show()"),
    plain("`show`, the same picture drawn again", "pixelOled.clear()\npixelOled.show()"),
    draw("isLit", "one pixel", (inputs) => corner(inputs, 1, 1)),
    plain("`isConnected`", "pixelOled.isConnected()"),
    plain("`setOn`", "pixelOled.setOn(run % 2 == 1)"),
    plain("`setContrast`", "pixelOled.setContrast(30 * run)"),
    plain("`invert`", "pixelOled.invert(run % 2 == 0)"),
    plain("`turnUpsideDown`, which sends the picture again", "pixelOled.turnUpsideDown(run % 2 == 0)"),
    plain(
        "`usePanel`, which sends the picture again",
        "pixelOled.usePanel(pixelOled.Chip.Ssd1306, pixelOled.Address.First, run % 2)"
    ),
    plain("`showInSimulator`", "pixelOled.showInSimulator(true)"),
    // It comes last, since nothing undoes it.
    { ...plain("`useSmallPanel`, which sends the picture again", "pixelOled.useSmallPanel()"), runs: 1 }
];
