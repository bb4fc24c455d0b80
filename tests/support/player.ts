// What a player does, and sees on the LEDs.
import assert from "node:assert/strict";
import { startSimulator, type InputName, type Simulator } from "../../tools/simulator/simulator.ts";

/** One step of the game, rounded up to the simulator's ticks. */
export const STEP_MS = 20;
export const DARK = [".....", ".....", ".....", ".....", "....."];

/** Long enough for a key to have been seen, or seen to be up. */
const KEY_MS = 40;

/** Presses and releases each key in turn. */
export async function press(game: Simulator, ...names: InputName[]): Promise<void> {
    for (const name of names) {
        await game.tap(name, KEY_MS);
        await game.advance(KEY_MS);
    }
}

/** How long a card stays before a press counts, if no key is down meanwhile. */
export const CARD_MS = 1000 + STEP_MS;
/** A round has begun this long after the key that asked for it is up. */
export const REPLAY_MS = 100 + 2 * STEP_MS;

/** After a round has ended: lets its card be seen, presses a key, and waits for the next round to begin. */
export async function replay(game: Simulator, name: InputName = "A"): Promise<void> {
    await game.advance(CARD_MS);
    await game.tap(name, KEY_MS);
    await game.advance(REPLAY_MS);
}

/** Taps a key six times a second, as an excited child does. */
export async function mash(game: Simulator, name: InputName, ms: number): Promise<void> {
    for (const endMs = game.ms + ms; game.ms < endMs;) {
        await game.tap(name, 50);
        await game.advance(117);
    }
}

/** Holds A and then B, and lets both go. */
export async function pressBoth(game: Simulator, gapMs = 0): Promise<void> {
    game.hold("A");
    await game.advance(gapMs);
    await game.tap("B", 100);
    game.release("A");
    await game.advance(KEY_MS);
}

/** The lit LEDs in reading order, as "x,y x,y". */
export function litLeds(game: Pick<Simulator, "leds">): string {
    return game
        .leds()
        .flatMap((row, y) => row.flatMap((level, x) => (level > 0 ? [`${x},${y}`] : [])))
        .join(" ");
}

/** Each different thing that `look` gives as time passes. */
export async function film(game: Simulator, ms: number, look = litLeds): Promise<string[]> {
    const frames: string[] = [];
    for (let passed = 0; passed < ms; passed += 4) {
        await game.advance(4);
        const frame = look(game);
        if (frame !== frames.at(-1)) frames.push(frame);
    }
    return frames;
}

const CHARACTERS = "0123456789-ABCDEFGHIJKLMNOPQRSTUVWXYZ";
let ledFont: Promise<string[]> | undefined;

async function readLedFont() {
    const source = `for (const character of "${CHARACTERS}") { basic.showString(character, 1); basic.pause(95) }`;
    const board = await startSimulator({ kit: false, files: { "main.ts": source } });
    return film(board, 200 * CHARACTERS.length);
}

/** The picture of a character in MakeCode's own font, in the form of `litLeds`. */
export async function ledCharacter(character: string): Promise<string> {
    const glyphs = await (ledFont ??= readLedFont());
    return glyphs.filter((glyph) => glyph !== "")[CHARACTERS.indexOf(character)];
}

/** Whether the characters of a text pass by, in order, in a film of the LEDs. */
export async function spells(frames: string[], text: string): Promise<boolean> {
    let next = 0;
    for (const character of text.replaceAll(" ", "")) {
        next = frames.indexOf(await ledCharacter(character), next) + 1;
        if (next === 0) return false;
    }
    return true;
}

export async function assertSpells(frames: string[], text: string): Promise<void> {
    assert.ok(await spells(frames, text), `the LEDs did not spell "${text}"`);
}

export function assertNear(actual: number, expected: number, tolerance: number): void {
    assert.ok(
        Math.abs(actual - expected) <= tolerance,
        `${actual} is not within ${tolerance} of ${expected}`
    );
}

/** Each time is within a step of the one expected. */
export function assertTimes(actual: number[], expected: number[], tolerance = STEP_MS): void {
    assert.equal(actual.length, expected.length, `it happened at ${actual.join(", ")} ms`);
    actual.forEach((ms, index) => assertNear(ms, expected[index], tolerance));
}
