import assert from "node:assert/strict";
import { assertPicture, box, outline, rowsOf, union, type Shape } from "../support/picture.ts";
import { scenario, warnings } from "../support/scenarios.ts";
import { withText } from "./drawing-model.ts";

const BLANK: Shape = () => false;

function bar(length: number, y: number, x = 0, width = 128, height = 7): Shape {
    return union(outline(box(x, y, width, height)), box(x + 2, y + 2, length, height - 4));
}

/** A graph of these heights above its bottom row, of which the newest are shown. */
function graph(top: number, height: number, low: string, high: string, levels: number[]): Shape {
    const axis = 6 * Math.max(low.length, high.length);
    const shown = levels.slice(axis + 2 - 128);
    const line: Shape = (x, y) => {
        const [level, row] = [shown[x - axis - 2], top + height - 1 - y];
        const before = shown[x - axis - 3];
        return row === level || (row - level) * (row - before) < 0;
    };
    const labelled = withText(BLANK, high, axis - 6 * high.length, top);
    return union(
        withText(labelled, low, axis - 6 * low.length, top + height - 8),
        box(axis, top, 1, height),
        line
    );
}

function shows(name: string, source: string, ...expected: Shape[]) {
    scenario(name, source, (game) => assertPicture(game.oled.rows(), union(...expected)));
}

const graphs = (values: string, limits: string) =>
    `for (const value of [${values}]) pixelOled.graph(value, ${limits})`;

shows(
    "a bar is as full as its value, within its frame, and shrinks too",
    `pixelOled.bar(100, 100, 0)
    pixelOled.bar(25, 100, 0)
    pixelOled.bar(-5, 100, 8)
    pixelOled.bar(1e300, 100, 16)
    pixelOled.bar(NaN, 100, 24)
    pixelOled.bar(0, 0, 32)
    pixelOled.bar(0.5, 1, 41, 20, 44, 20)
    pixelOled.bar(1, 2, NaN)`,
    ...[bar(31, 0), bar(0, 8), bar(124, 16), bar(0, 24), bar(0, 32), bar(20, 41, 20, 44, 20)]
);

const SAW = Array.from({ length: 300 }, (_, index) => (index * 7) % 64);
shows(
    "a graph shows its range and its newest values, joined up",
    "for (let i = 0; i < 300; i++) pixelOled.graph((i * 7) % 64, 0, 63)",
    graph(0, 64, "0", "63", SAW)
);

for (const [name, values, limits, low, high, levels] of [
    ["swapped limits are put in order", "0, 63, 9", "63, 0", "0", "63", [0, 63, 9]],
    ["equal limits follow the values", "6, -21, 52, 0", "7, 7", "-30", "60", [25, 6, 57, 21]],
    ["a limit that is NaN follows the values", "NaN, 1, 4", "0, NaN", "1", "4", [NaN, 0, 63]],
    ["a value that never changes is a line in the middle", "3, 3", "0, 0", "3", "3", [31, 31]],
    ["NaN leaves a gap", "1, NaN, 60, undefined, 2", "0, 63", "0", "63", [1, NaN, 60, NaN, 2]],
    ["values out of range are at the edge", "-1e300, 64, Infinity", "0, 63", "0", "63", [0, 63, 63]],
    ["endless limits are cut", "1e9, -1e9", "-Infinity, 1e300", "-999999999", "999999999", [63, 0]],
    ["small limits keep their decimals", "0.001, 0.005", "0.001, 0.005", "0.001", "0.005", [0, 63]]
] as const) {
    shows(`in a graph, ${name}`, graphs(values, limits), graph(0, 64, low, high, [...levels]));
}

const PARTS = {
    text: `pixelOled.text("21°C", 0, 0, 2)`,
    bar: "pixelOled.bar(1, 4, 56)",
    graph: "pixelOled.graph(10 * i, 0, 39)",
    clear: "pixelOled.clear()"
};
for (const order of ["text bar graph", "graph text bar", "bar graph text", "clear graph bar text"]) {
    shows(
        `a graph shares the screen when each turn of a loop does: ${order}`,
        `for (let i = 0; i < 4; i++) { ${order.replace(/\w+/g, (part) => `${PARTS[part]};`)} }`,
        withText(BLANK, "21°C", 0, 0, 2),
        bar(31, 56),
        graph(16, 40, "0", "39", [0, 10, 20, 30])
    );
}

shows(
    "printed lines and a graph share the screen",
    `for (let i = 0; i < 5; i++) { pixelOled.print("line " + i); pixelOled.graph(i, 0, 47) }`,
    withText(BLANK, "line 3\nline 4", 0, 0),
    graph(16, 48, "0", "47", [0, 1, 2, 3, 4])
);

shows(
    "clearing the screen now and then starts a graph again, and later text does not bring it back",
    `${graphs("500, 600", "0, 0")}
    pixelOled.clear()
    pixelOled.text("a", 120, 0)
    pixelOled.clear()
    ${graphs("0, 9", "0, 0")}`,
    graph(0, 64, "0", "9", [0, 63])
);

scenario(
    "three graphs keep their own values, and a fourth is refused",
    `for (let i = 0; i < 3; i++) for (let y = 0; y < 64; y += 16) pixelOled.graph(i * (y >> 4), 0, 15, y, 16)`,
    (game) => {
        const three = [0, 1, 2].map((n) => graph(16 * n, 16, "0", "15", [0, n, 2 * n]));
        assertPicture(game.oled.rows(), union(...three));
        assert.match(warnings(game).join(), /3 graphs/);
    }
);

scenario(
    "a dashboard fits the 128x32 panel",
    `pixelOled.useSmallPanel()
    for (let i = 0; i < 3; i++) { pixelOled.text("21°C", 0, 0); pixelOled.bar(1, 4, 8); pixelOled.graph(5 * i, 0, 15) }`,
    (game) => {
        const reading = withText(BLANK, "21°C", 0, 0);
        const dashboard = union(reading, bar(31, 8), graph(16, 16, "0", "15", [0, 5, 10]));
        assert.deepEqual(game.oled.rows(), rowsOf(dashboard).slice(0, 32));
    },
    { oled: { rows: 32 } }
);
