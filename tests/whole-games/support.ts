import assert from "node:assert/strict";
import { findText } from "../../tools/font/read-text.ts";
import type { InputName, Simulator } from "../../tools/simulator/simulator.ts";
import { pressBoth } from "../support/player.ts";

export const OLED = "useOled(Grid.Pixels128x64)\n";
/** A title or a message hears a key this long after it opens, and is gone this long after the key is up. */
export const SETTLE_MS = 300;
/** By this time the OLED has said which level comes, and the level has begun. */
export const BANNER_MS = 1200;

/** Presses each key in turn, as a player does who has read the screen. */
export async function goOn(game: Simulator, ...names: (InputName | "A+B")[]): Promise<void> {
    for (const name of names) {
        await game.advance(SETTLE_MS);
        if (name === "A+B") await pressBoth(game, 20);
        else await game.tap(name);
        await game.advance(SETTLE_MS);
    }
}

function shows(game: Simulator, text: string): boolean {
    const rows = game.oled.rows();
    return [1, 2].some((size) => findText((x, y) => rows.at(y)?.[x] === "#", text, size));
}

export function assertShows(game: Simulator, ...texts: string[]): void {
    for (const text of texts) assert.ok(shows(game, text), `the OLED does not say "${text}"`);
}

export function assertHides(game: Simulator, ...texts: string[]): void {
    for (const text of texts) assert.ok(!shows(game, text), `the OLED says "${text}"`);
}
