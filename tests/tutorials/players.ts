// Players who see only the picture and press only A and B, in the simulator or on an emulated board.
import { findText, readText } from "../../tools/font/read-text.ts";
import type { Panel } from "../../tools/panel/panel.ts";

type Button = "A" | "B";

export interface Handheld {
    readonly ms: number;
    readonly oled: Panel;
    leds(): number[][];
    ledRows(): string[];
    hold(button: Button): void;
    release(button: Button): void;
    advance(ms: number): Promise<void>;
}

/** Looks once, presses what is needed, and lets a little time pass. */
export type Player = (game: Handheld) => Promise<void>;

export interface Cell {
    x: number;
    y: number;
}

export const GLANCE_MS = 20;

export const idle: Player = (game) => game.advance(100);

/** Returns whether the goal was reached within `limitMs`. */
export async function play(game: Handheld, player: Player, isDone: () => unknown, limitMs: number) {
    const endMs = game.ms + limitMs;
    while (game.ms < endMs && !isDone()) await player(game);
    return Boolean(isDone());
}

export async function press(game: Handheld, buttons: Button[], ms = 40): Promise<void> {
    for (const button of buttons) game.hold(button);
    await game.advance(ms);
    for (const button of buttons) game.release(button);
    await game.advance(40);
}

/** One step: A for a way less than 0, B for one above it. */
export function nudge(game: Handheld, way: number): Promise<void> {
    return way === 0 ? game.advance(GLANCE_MS) : press(game, [way < 0 ? "A" : "B"]);
}

/** In reading order. */
export function cellsWhere<Dot>(rows: ArrayLike<Dot>[], matches: (dot: Dot) => boolean): Cell[] {
    return rows.flatMap((row, y) => Array.from(row).flatMap((dot, x) => (matches(dot) ? [{ x, y }] : [])));
}

export function oledSays(game: Handheld, text: string, size = 1): boolean {
    return findText((x, y) => game.oled.isLit(x, y), text, size) !== undefined;
}

/** Whether the OLED shows the card that ends a round. It looks in one place, as players ask it often. */
export function showsResult(game: Handheld): boolean {
    return readText((x, y) => game.oled.isLit(x, y), 19, 56, 2) === "PR";
}
