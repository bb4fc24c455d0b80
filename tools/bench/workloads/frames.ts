// The pictures on which OLED extensions are compared.
import type { Inputs } from "../inputs.ts";
import type { Code, Setting, Workload } from "../stopwatch.ts";
import type { Pair } from "../table.ts";

export interface Frame extends Workload {
    targetMs: Required<Pair>;
    /** The fastest of the four extensions that docs/performance.md names. */
    bestOtherMs: Pair;
}

export const ON_OLED: Setting = { prelude: "pixelOled.clear()\nbasic.pause(100)", sends: true };

const PONG = { runs: 40, targetMs: { v2: 2, v1: 4 }, bestOtherMs: { v2: 49.4, v1: 57.3 } };

function pongShapes(ink: string): string {
    return `pixelOled.fillRect(x, y, 4, 4${ink})
        pixelOled.fillRect(0, left, 2, 16${ink})
        pixelOled.fillRect(126, right, 2, 16${ink})`;
}

function pongFrame(inputs: Inputs, erase: string): Code {
    return {
        setUp: `let x = ${inputs.between(4, 36)}, y = ${inputs.between(0, 19)}
            let left = ${inputs.between(0, 7)}, right = ${inputs.between(41, 48)}
            ${pongShapes("")}`,
        timed: `${erase}
            x += 2; y += 1; left += 1; right -= 1
            ${pongShapes("")}`
    };
}

/** Two texts take turns, so that every character changes. */
export function changingText(inputs: Inputs, length: number, place: string): Code {
    const first = inputs.text(length);
    return {
        setUp: `const texts = ["${first}", "${inputs.text(length, first)}"]
            pixelOled.text(texts[1], ${place})`,
        before: "const words = texts[run % 2]",
        timed: `pixelOled.text(words, ${place})`
    };
}

export const FRAMES: Frame[] = [
    {
        name: "Whole screen, every byte changed",
        targetMs: { v2: 27, v1: 32.5 },
        bestOtherMs: { v2: 93.3, v1: 97.8 },
        runs: 16,
        code: () => ({ timed: "pixelOled.fillRect(0, 0, 128, 64, pixelOled.Ink.Flip)" })
    },
    {
        name: "Pong frame, clear and redraw",
        ...PONG,
        code: (inputs) => pongFrame(inputs, "pixelOled.clear()")
    },
    {
        name: "Pong frame, erase and redraw",
        ...PONG,
        code: (inputs) => pongFrame(inputs, pongShapes(", pixelOled.Ink.Off"))
    },
    {
        name: "19 characters",
        targetMs: { v2: 4, v1: 8 },
        bestOtherMs: { v2: 12.1, v1: 25.3 },
        runs: 20,
        code: (inputs) => changingText(inputs, 19, `${inputs.between(0, 14)}, ${8 * inputs.between(0, 7)}`)
    },
    {
        name: "52 brick outlines",
        targetMs: { v2: 16, v1: 30 },
        bestOtherMs: { v2: 130, v1: 1630 },
        code: (inputs) => ({
            setUp: `const top = ${inputs.between(0, 33)}`,
            before: "pixelOled.clear()",
            // The eight runs start on each row of a page.
            timed: `for (let y = top + run; y < top + run + 24; y += 6)
                for (let x = 0; x < 130; x += 10) pixelOled.rect(x, y, 8, 4)`
        })
    }
];
