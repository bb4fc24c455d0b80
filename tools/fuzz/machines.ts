// Compiles an interpreter, and runs scripts on it in the simulator and on the emulated boards.
import { compileForBoards, compileForSimulator, type BoardBuild } from "../build/compile.ts";
import { Board, type Version } from "../emulator/board.ts";
import { flashImage } from "../emulator/image.ts";
import { Symbols } from "../emulator/inspect/symbols.ts";
import { MODELS } from "../emulator/models.ts";
import { Panel } from "../panel/panel.ts";
import { Simulator } from "../simulator/simulator.ts";
import type { Signature } from "./api.ts";
import { CORE_BLOCKS } from "./core-blocks.ts";
import { directProgram } from "./direct.ts";
import { Hands, type Controls } from "./hands.ts";
import { interpreterFor, PLACEHOLDER } from "./interpreter.ts";
import { Mark, PLAY_MS, SETTLE_MS } from "./referee.ts";
import { encodeScript, type Script } from "./script.ts";

export interface Run {
    notes: number[];
    /** How many notes there were when the simulator first had more sprites than V1 has room for. */
    notesWithinV1: number;
    /** Whether the simulator's console has said that more is waiting, or listening, than V1 holds. */
    isCrowded?: boolean;
    panel: Panel;
    /** A panic, a crash or a hang. */
    failure?: string;
}

export interface Machine {
    name: "simulator" | `V${Version}`;
    run(script: Script): Promise<Run>;
}

interface Running {
    controls: Controls & { ms: number };
    advance(ms: number): Promise<void> | void;
    notes(): number[];
}

const GLANCE_MS = 40;
/** A script that is this far behind its time has hung. */
const HANG_MS = 20_000;
// About what V1 has left for blocks, beside the interpreter and the kit's core.
const V1_BLOCK_BYTES = 14_000;

/** Returns what went wrong, if anything did. */
async function drive(script: Script, panel: Panel, running: Running): Promise<string | undefined> {
    const hands = new Hands(script.seed, running.controls, panel);
    hands.letGo();
    try {
        for (let notes: number[] = []; !notes.includes(Mark.done); notes = running.notes()) {
            if (running.controls.ms > PLAY_MS + SETTLE_MS + HANG_MS) return "it hangs";
            if (notes.includes(Mark.settling)) hands.settle();
            else if (script.hasHands) hands.fidget();
            await running.advance(GLANCE_MS);
        }
    } catch (error) {
        const { message, cause } = error as Error;
        const place = cause instanceof Error && /(pixel(Play|Oled)_\w+?)__P/.exec(cause.stack ?? "");
        return place ? `${message}, in ${place[1]}` : message;
    }
    return undefined;
}

export async function simulatorFor(functions: Signature[]): Promise<Machine> {
    const { code } = await compileForSimulator(interpreterFor(functions));
    const run = async (script: Script): Promise<Run> => {
        const panel = new Panel(script.panel);
        const patched = code.replace(
            PLACEHOLDER.toString("hex"),
            encodeScript(script, functions).toString("hex")
        );
        const simulator = new Simulator(patched, { oled: panel, seed: script.seed, keepTransfers: false });
        const notesIn = (lines: string[]): number[] =>
            lines.filter((line) => !line.startsWith("Pixel Play")).map(Number);
        const failure = await drive(script, panel, {
            controls: simulator,
            advance: async (ms) => {
                await simulator.advance(ms);
                if (simulator.restarts > 0) throw new Error("reset");
            },
            notes: () => notesIn(simulator.serial)
        });
        const lines = simulator.serial;
        const warning = lines.findIndex((line) => line.includes("V1 has room"));
        const notesWithinV1 = warning < 0 ? Infinity : notesIn(lines.slice(0, warning)).length;
        const isCrowded = lines.some((line) => line.includes("error 020"));
        return { notes: notesIn(lines), notesWithinV1, isCrowded, panel, failure };
    };
    return { name: "simulator", run };
}

function boardFor(functions: Signature[], build: BoardBuild, version: Version): Machine {
    const flash = Buffer.from(flashImage(build.hex, MODELS[version]));
    const scriptAddress = flash.indexOf(PLACEHOLDER);
    const noteAddress = new Symbols(build, version).addressOf("note");
    const run = async (script: Script): Promise<Run> => {
        const panel = new Panel(script.panel);
        flash.set(encodeScript(script, functions), scriptAddress);
        const board = new Board(new Uint8Array(flash), version, { oled: panel, seed: script.seed });
        const calls = board.recordCalls(noteAddress);
        const notes = (): number[] => calls.map(({ argument }) => argument);
        const failure = await drive(script, panel, {
            controls: board,
            advance: board.run.bind(board),
            notes
        });
        board.close();
        return { notes: notes(), notesWithinV1: Infinity, panel, failure };
    };
    return { name: `V${version}`, run };
}

/** V2, and V1 if the interpreter fits it. */
export async function boardsFor(functions: Signature[]): Promise<Machine[]> {
    const { v1, v2 } = await compileForBoards(interpreterFor(functions));
    return [...(v1 ? [boardFor(functions, v1, 1)] : []), boardFor(functions, v2, 2)];
}

export interface DirectRun {
    failure?: string;
    /** Whether it had so many sprites that, with an OLED, fewer things can wait. */
    isTight: boolean;
}

/** Runs a script on V1, compiled as an ordinary program. */
export async function runDirectlyOnV1(script: Script, mostWaiting?: number): Promise<DirectRun> {
    const { v1 } = await compileForBoards(directProgram(script, mostWaiting));
    if (!v1) return { failure: "it is too big", isTight: false };
    const panel = new Panel(script.panel);
    const board = new Board(v1.hex, 1, { oled: panel, seed: script.seed });
    const tightMoments = board.recordCalls(new Symbols(v1, 1).addressOf("noteTight"));
    const failure = await drive(script, panel, {
        controls: board,
        advance: board.run.bind(board),
        notes: () => (board.ms > PLAY_MS + SETTLE_MS ? [Mark.done] : [])
    });
    board.close();
    return { failure, isTight: tightMoments.length > 0 };
}

/** Drops functions from the end until V1 has room. If it has none even for one, they all stay. */
export async function trimForV1(functions: Signature[]): Promise<Signature[]> {
    const least = CORE_BLOCKS.length + 1;
    for (let count = functions.length; count >= least;) {
        const { v1ExcessBytes } = await compileForBoards(interpreterFor(functions.slice(0, count)));
        if (v1ExcessBytes === 0) return functions.slice(0, count);
        const share = V1_BLOCK_BYTES / (V1_BLOCK_BYTES + v1ExcessBytes);
        count = least + Math.min(Math.floor((count - least) * share), count - least - 1);
    }
    return functions;
}
