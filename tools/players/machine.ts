import type { Pin } from "../emulator/models.ts";
import type { Panel } from "../panel/panel.ts";
import type { InputName } from "../simulator/wiring.ts";

export type Button = Extract<Pin, InputName>;

/** What a player can see and touch. The simulator and the emulated board both fit. */
export type Machine = {
    readonly ms: number;
    readonly oled?: Panel;
    leds(): number[][];
    ledRows(): string[];
    hold(button: Button): void;
    release(button: Button): void;
} & ({ advance(ms: number): Promise<void> } | { run(ms: number): void });

/** A player's moves. It yields the milliseconds to wait before it looks again. */
export type Script<Result = void> = Generator<number, Result, void>;

export interface PerformOptions {
    /** Taking longer than this much of the machine's time is an error. The default is ten minutes. */
    limitMs?: number;
    /** Called after every wait, such as to record the picture. */
    watch?: () => void;
    /** Asked after every wait. True stops the script early, with A and B let go. */
    until?: () => boolean;
}

/** One step of a game. */
export const FRAME_MS = 50 / 3;
export const TAP_MS = 60;
const DEFAULT_LIMIT_MS = 600_000;

/** Plays a script to its end and returns its result, or `undefined` if `until` stopped it. */
export async function perform<Result>(
    machine: Machine,
    script: Script<Result>,
    { limitMs = DEFAULT_LIMIT_MS, watch, until }: PerformOptions = {}
): Promise<Result | undefined> {
    const endMs = machine.ms + limitMs;
    for (let turn = script.next(); ; turn = script.next()) {
        if (turn.done) return turn.value;
        if (machine.ms >= endMs) throw new Error(`The player had not finished after ${limitMs} ms.`);
        if ("advance" in machine) await machine.advance(turn.value);
        else machine.run(turn.value);
        watch?.();
        if (until?.()) break;
    }
    steer(machine, 0);
    return undefined;
}

/** Plays until the goal is reached, `limitMs` have passed or the script ends. Returns whether it was reached. */
export async function playUntil(
    machine: Machine,
    script: Script<unknown>,
    isReached: () => boolean,
    limitMs: number
): Promise<boolean> {
    const endMs = machine.ms + limitMs;
    const until = (): boolean => isReached() || machine.ms >= endMs;
    if (!until()) await perform(machine, script, { limitMs: Infinity, until });
    return isReached();
}

/** Does nothing but look, for ever. */
export function* idle(lookMs = 100): Script {
    for (;;) yield lookMs;
}

/** Waits frame by frame, so that `watch` misses no picture. */
export function* wait(ms: number): Script {
    for (let frames = Math.round(ms / FRAME_MS); frames > 0; frames--) yield FRAME_MS;
}

/** Holds the buttons for a time, and leaves them up for as long. */
export function* press(machine: Machine, buttons: Button[], ms: number): Script {
    for (const button of buttons) machine.hold(button);
    yield* wait(ms);
    for (const button of buttons) machine.release(button);
    yield* wait(ms);
}

export function tap(machine: Machine, ...buttons: Button[]): Script {
    return press(machine, buttons, TAP_MS);
}

export function fire(machine: Machine): Script {
    return tap(machine, "A", "B");
}

/** Holds A for a negative `way`, B for a positive one, and neither for 0. */
export function steer(machine: Machine, way: number): void {
    if (way < 0) machine.hold("A");
    else machine.release("A");
    if (way > 0) machine.hold("B");
    else machine.release("B");
}

export function panelOf(machine: Machine): Panel {
    if (!machine.oled) throw new Error("This game needs a machine with an OLED.");
    return machine.oled;
}
