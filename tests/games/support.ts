import { findText } from "../../tools/font/read-text.ts";
import { fire, panelOf, perform, wait, type Machine, type Script } from "../../tools/players/machine.ts";
import { choose } from "../../tools/players/screens.ts";
import { startSimulator, type InputName, type SimulatorOptions } from "../../tools/simulator/simulator.ts";

export const KEYESTUDIO = "pixelPlay.useGamepad(pixelPlay.Gamepad.KeyestudioSmart)\n";
export const KITRONIK = "pixelPlay.useGamepad(pixelPlay.Gamepad.KitronikGame)\n";
export const KITRONIK_KEYS = { left: "P12", right: "P13", up: "P8", down: "P14", fire: "P15" } as const;
export const PROMPT = "PRESS FIRE (A+B)";

export type Game = Awaited<ReturnType<typeof startSimulator>>;

/** A program that has shown its first screen. */
export async function start(program: string, options: SimulatorOptions = {}) {
    const game = await startSimulator(program, { keepTransfers: false, ...options });
    await game.advance(100);
    return game;
}

export async function startPong(item: string, setUp = "", options?: SimulatorOptions) {
    const game = await start(`${setUp}pixelPlay.playPong()`, options);
    await perform(game, choose(game, item));
    return game;
}

/** Breakout with the first ball on the paddle. */
export async function startBreakout(setUp = "", options?: SimulatorOptions) {
    const game = await start(`${setUp}pixelPlay.playBreakout()`, options);
    await perform(game, fire(game));
    return game;
}

export function shows(machine: Machine, text: string, size = 1) {
    const panel = panelOf(machine);
    return findText(panel.isLit.bind(panel), text, size) !== undefined;
}

/** A 60 ms tap, and time for it to end. */
export async function press(game: Game, ...inputs: InputName[]) {
    for (const input of inputs) {
        await game.tap(input);
        await game.advance(60);
    }
}

export async function holdFor(game: Game, input: InputName, ms: number) {
    await game.tap(input, ms);
    await game.advance(200);
}

/** Plays a script for a while, and then lets go of the buttons. */
export function playFor(machine: Machine, script: Script<unknown>, ms: number, watch?: () => void) {
    const endMs = machine.ms + ms;
    return perform(machine, script, { watch, until: () => machine.ms >= endMs });
}

/** What `look` gives at each frame of a stretch of time. */
export async function film<Seen>(machine: Machine, ms: number, look: () => Seen) {
    const seen: Seen[] = [];
    await perform(machine, wait(ms), { watch: () => seen.push(look()) });
    return seen;
}

/** Each run of equal values, with its length. */
export function runsOf<Value>(values: Value[]) {
    const runs: { value: Value; frames: number }[] = [];
    for (const value of values) {
        const last = runs.at(-1);
        if (last?.value === value) last.frames++;
        else runs.push({ value, frames: 1 });
    }
    return runs;
}

export function pitches(game: Game) {
    return new Set(game.tones.map(({ hertz }) => hertz).filter(Boolean));
}
