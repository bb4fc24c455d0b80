import { existsSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Piscina } from "piscina";
import { kitApi } from "./convert.ts";
import { BuildError } from "./errors.ts";
import type { HexFile } from "./hex-file.ts";
import { KIT_FOLDER } from "./paths.ts";
import { readProject, type Project } from "./project.ts";

/** Stands where a gamepad's name does, for buttons A and B alone. */
export const NO_GAMEPAD = "none";

/** Stands for NO_GAMEPAD and every gamepad. */
export const ALL_GAMEPADS = "all";

export interface Gamepad {
    /** The member of `pixelPlay.Gamepad`. */
    name: string;
    /** Its text in the block. */
    label: string;
}

export interface GameHex extends HexFile {
    game: string;
    gamepad: string;
}

export interface GameOptions {
    /** Where the files go. The default is built/hex. */
    folder?: string;
    /** Folder names under games/. The default is all. */
    games?: string[];
    /** Members of `pixelPlay.Gamepad`, NO_GAMEPAD or ALL_GAMEPADS, which is the default. */
    gamepads?: string[];
    /** Called as each file is written. */
    onBuilt?: (file: GameHex) => void;
}

const GAMES_FOLDER = join(KIT_FOLDER, "games");

// Only at the very top of a program does such a comment become a note among its blocks.
const OPENING_NOTE = /^(\/\*\*((?!\*\/)[^])*\*\/\n\n)?/;

// Each worker holds a compiler of its own, of some hundreds of megabytes.
const MOST_WORKERS = 4;

/** The folders under games/ that are MakeCode projects. */
export function listGames(): string[] {
    return readdirSync(GAMES_FOLDER).filter((name) => existsSync(join(GAMES_FOLDER, name, "pxt.json")));
}

export async function listGamepads(): Promise<Gamepad[]> {
    return Object.values((await kitApi()).symbols)
        .filter((symbol) => symbol.namespace === "pixelPlay.Gamepad")
        .map(({ name, attributes }) => ({ name, label: attributes.block ?? name }));
}

/** The project with a gamepad chosen by its first statement. */
export function withGamepad(project: Project, gamepad: string): Project {
    if (gamepad === NO_GAMEPAD) return project;
    const choice = `pixelPlay.useGamepad(pixelPlay.Gamepad.${gamepad});\n`;
    const main = project.files["main.ts"].replace(OPENING_NOTE, (note) => note + choice);
    return { ...project, files: { ...project.files, "main.ts": main } };
}

export function gameProject(game: string, gamepad = NO_GAMEPAD): Project {
    return withGamepad(readProject(join(GAMES_FOLDER, game)), gamepad);
}

export function hexFileName(game: string, gamepad = NO_GAMEPAD): string {
    return gamepad === NO_GAMEPAD ? `${game}.hex` : `${game}-${gamepad}.hex`;
}

function choose(what: string, wanted: string[] | undefined, known: string[]): string[] {
    const unknown = wanted?.find((name) => !known.includes(name));
    if (unknown !== undefined)
        throw new BuildError(`There is no ${what} "${unknown}". Choose from: ${known.join(", ")}.`);
    return [...new Set(wanted ?? known)];
}

/** Writes a .hex of each game for each gamepad, on all cores. */
export async function buildGames(options: GameOptions = {}): Promise<GameHex[]> {
    const folder = options.folder ?? join(KIT_FOLDER, "built", "hex");
    const games = choose("game", options.games, listGames());
    const known = [NO_GAMEPAD, ...(await listGamepads()).map(({ name }) => name)];
    const wanted = options.gamepads?.flatMap((name) => (name === ALL_GAMEPADS ? known : name));
    const gamepads = choose("gamepad", wanted, known);
    const pool = new Piscina<unknown, HexFile>({
        filename: new URL("worker.js", import.meta.url).href,
        minThreads: 0,
        maxThreads: Math.min(availableParallelism(), MOST_WORKERS),
        idleTimeout: Infinity,
        // The loader that a worker registers answers through its event loop.
        atomics: "disabled",
        execArgv: []
    });

    async function build(game: string, gamepad: string): Promise<GameHex> {
        const path = join(folder, hexFileName(game, gamepad));
        const file = { ...(await pool.run({ project: gameProject(game, gamepad), path })), game, gamepad };
        options.onBuilt?.(file);
        return file;
    }

    try {
        return await Promise.all(games.flatMap((game) => gamepads.map((gamepad) => build(game, gamepad))));
    } catch (error) {
        // An error loses its class on the way from a worker.
        if (error instanceof BuildError || !(error instanceof Error)) throw error;
        throw new BuildError(error.message, { cause: error });
    } finally {
        await pool.destroy();
    }
}
