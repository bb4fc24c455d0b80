// Someone who follows docs/self-test.md, looking only at the LEDs. The board may be simulated or emulated.
import assert from "node:assert/strict";
import type { Panel } from "../../tools/panel/panel.ts";
import { findText } from "../../tools/font/read-text.ts";

export const SIGNS = {
    left: "..#../.#.../#####/.#.../..#..",
    right: "..#../...#./#####/...#./..#..",
    up: "..#../.###./#.#.#/..#../..#..",
    down: "..#../..#../#.#.#/.###./..#..",
    a: ".###./#...#/#####/#...#/#...#",
    b: "####./#...#/####./#...#/####.",
    fire: "#####/#..../####./#..../#....",
    tick: "...../....#/...#./#.#../.#...",
    cross: "#...#/.#.#./..#../.#.#./#...#",
    swap: ".####/#..../.###./....#/####.",
    note: "..#../..##./..#.#/###../###..",
    waves: "...../.#.../#.#.#/...#./.....",
    frame: "#####/#...#/#...#/#...#/#####",
    grid: "#.#.#/...../#.#.#/...../#.#.#",
    power: "..#../#.#.#/#.#.#/#...#/.###."
};
export type Sign = keyof typeof SIGNS;

/** The Kitronik :GAME Controller. */
export const PINS = { left: "P12", right: "P13", up: "P8", down: "P14", fire: "P15" } as const;
export type Input = "A" | "B" | (typeof PINS)[keyof typeof PINS];

interface Microbit {
    ledRows(): string[];
    hold(input: Input): void;
    release(input: Input): void;
}

const GLANCE_MS = 50;
// Scrolling letters pass through some of the signs, but stay on none of them this long.
const STEADY_GLANCES = 5;
const PATIENCE_MS = 10_000;
const SCROLL_STICK_MS = 3500;

export function says(oled: Panel | undefined, text: string, size = 1) {
    return findText((x, y) => oled?.isLit(x, y) ?? false, text, size) !== undefined;
}

export class Tester {
    readonly board: Microbit;
    readonly wait: (ms: number) => unknown;

    constructor(board: Microbit, wait: (ms: number) => unknown) {
        this.board = board;
        this.wait = wait;
    }

    get leds() {
        return this.board.ledRows().join("/").replaceAll("+", "#");
    }

    async sees(sign: Sign) {
        for (let ms = 0, glances = 0; glances < STEADY_GLANCES; ms += GLANCE_MS) {
            assert.ok(ms < PATIENCE_MS, `The LEDs never showed "${sign}". They show ${this.leds}`);
            await this.wait(GLANCE_MS);
            glances = this.leds === SIGNS[sign] ? glances + 1 : 0;
        }
    }

    async presses(input: Input) {
        this.board.hold(input);
        await this.wait(60);
        this.board.release(input);
        await this.wait(60);
    }

    async answers(sign: Sign, input: Input) {
        await this.sees(sign);
        await this.presses(input);
    }

    async passesButtons() {
        await this.answers("a", "A");
        await this.sees("tick");
        await this.answers("b", "B");
        await this.sees("tick");
    }

    async passesKeys() {
        await this.passesButtons();
        for (const [sign, pin] of Object.entries(PINS)) {
            await this.answers(sign as Sign, pin);
            await this.sees("tick");
        }
        await this.wait(1000 + SCROLL_STICK_MS);
    }

    async skipsKeys() {
        await this.passesButtons();
        for (const sign of Object.keys(PINS)) await this.answers(sign as Sign, "B");
        await this.wait(SCROLL_STICK_MS);
    }

    /** From the stick's step to the OLED's. */
    async goesOnToOled() {
        await this.presses("B");
        await this.sees("note");
        await this.wait(1200);
        await this.presses("B");
        await this.answers("waves", "B");
    }
}
