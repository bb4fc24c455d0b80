// What the build, the page and the simulator's frame tell each other. It imports no code, as it runs in all three.
import type { SimulatorBuild } from "../build/compile.ts";

export const CONTROLS = ["left", "right", "up", "down", "fire", "a", "b"] as const;
export type Control = (typeof CONTROLS)[number];

/** A game as the page presents it. */
export interface Listing {
    /** Its folder under games/. */
    name: string;
    title: string;
    summary: string;
    /** Pairs of a topic and what to do. */
    help: [string, string][];
    usesOled: boolean;
    fitsV1: boolean;
}

/** The constant CATALOGUE in the page's script. */
export interface Catalogue {
    games: Listing[];
    /** `files` has the address of a .hex for each game's name, and `selfTest` that of the self-test. */
    gamepads: { name: string; label: string; files: Record<string, string>; selfTest: string }[];
}

/** The constant BUILDS in the frame's script. */
export interface Builds {
    boardDefinition: unknown;
    programs: Record<string, SimulatorBuild>;
}

/** The simulator's store, which stands in for flash: base 64 by key. */
export type Store = Record<string, string>;

// MakeCode's own listener in the frame acts on `type`, so these have a `kind`.
export type ToFrame =
    { kind: "start"; game: string; store: Store } | { kind: "control"; control: Control; isDown: boolean };

export type ToPage =
    | { kind: "ready" }
    | { kind: "running" }
    | { kind: "failed"; reason: string }
    /** A byte for each pixel of the OLED, row by row: 1 is lit. */
    | { kind: "picture"; pixels: Uint8Array }
    /** 0 hertz is silence. */
    | { kind: "tone"; hertz: number }
    | { kind: "stored"; game: string; store: Store };
