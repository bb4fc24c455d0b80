// What must hold after a script has run. Each check returns what is wrong, or nothing.
import { HEIGHT, WIDTH } from "../panel/panel.ts";
import { Mark } from "./referee.ts";
import type { Machine, Run } from "./machines.ts";
import { writeCall, type Call, type Script } from "./script.ts";
import { writeArgument } from "./values.ts";

export function callsMade({ calls }: Script, notes: number[]): Call[] {
    return notes.filter((note) => note < 0 && -note <= calls.length).map((note) => calls[-1 - note]);
}

function lastArguments(calls: Call[], name: string): string[] | undefined {
    const call = calls.findLast(({ signature }) => signature.name === name);
    return call?.signature.parameters.map((parameter, at) => writeArgument(parameter, call.codes[at]));
}

/** A program that names the wrong size, chip, address or offset cannot expect its picture. */
function namesWrongPanel({ panel }: Script, calls: Call[]): boolean {
    if (lastArguments(calls, "pixelOled.useSmallPanel")) return true;
    const named = lastArguments(calls, "pixelOled.usePanel");
    if (!named) return false;
    const [chip, offset] = panel.chip === "sh1106" ? ["2", "2"] : ["1", "0"];
    const rightValues = [
        ["0", chip],
        ["0", String(panel.address)],
        ["undefined", "-1", offset]
    ];
    return named.some((value, at) => !rightValues[at].includes(value));
}

function checkPanel(script: Script, { notes, panel }: Run): string | undefined {
    const calls = callsMade(script, notes);
    const start = notes.indexOf(Mark.picture) + 1;
    if (start === 0 || namesWrongPanel(script, calls)) return undefined;
    const isSwitchedOff = !["true", undefined].includes(lastArguments(calls, "pixelOled.setOn")?.[0]);
    if (isSwitchedOff) return panel.rows().join().includes("#") ? "the panel is still on" : undefined;
    const isInverted = lastArguments(calls, "pixelOled.invert")?.[0] === "true";
    const isTurned = lastArguments(calls, "pixelOled.turnUpsideDown")?.[0] === "true";
    for (let y = 0; y < HEIGHT; y++) {
        for (let x = 0; x < WIDTH; x++) {
            const isDrawn = ((notes[start + (y >> 3) * WIDTH + x] >> (y & 7)) & 1) === 1;
            const isLit = isTurned ? panel.isLit(WIDTH - 1 - x, HEIGHT - 1 - y) : panel.isLit(x, y);
            if (isLit !== (isDrawn !== isInverted))
                return `the panel differs from the picture: at ${x}, ${y}`;
        }
    }
    return undefined;
}

export function checkRun(script: Script, run: Run): string | undefined {
    if (run.failure?.includes("reset") && run.notes.includes(Mark.mayRestart)) return undefined;
    // A game for two boards rightly waits for the second, which never comes.
    const isAlone = lastArguments(callsMade(script, run.notes), "pixelPlay.playTogether") !== undefined;
    if (run.notes.includes(Mark.stuck) && !isAlone) return "the game loop has stopped";
    return run.failure ?? checkPanel(script, run);
}

/** The notes that a board must share with the simulator: as far as both got in their time. */
export function comparableNotes(simulated: Run, run: Run, name: Machine["name"]): number[] {
    const ends = [simulated, run].map(({ notes }) => notes.indexOf(Mark.settling));
    return simulated.notes.slice(
        0,
        Math.max(0, Math.min(...ends, name === "V1" ? simulated.notesWithinV1 : Infinity))
    );
}

export function checkAgreement(script: Script, expected: number[], { notes }: Run): string | undefined {
    const at = expected.findIndex((note, index) => note !== notes[index]);
    if (at < 0) return undefined;
    const last = callsMade(script, expected.slice(0, at)).at(-1);
    return `it differs from the simulator: note ${at} is ${notes[at]}, not ${expected[at]}, after ${last ? writeCall(last) : "no call"}`;
}
