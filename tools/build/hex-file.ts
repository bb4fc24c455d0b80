import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { compileForBoards, type BoardBuild } from "./compile.ts";
import { SCORE_PAGES_BYTES, type FlashUse } from "./listing.ts";
import type { Project } from "./project.ts";

export interface HexFile {
    path: string;
    /** Missing when the program is too big for V1. */
    v1?: FlashUse;
    v2: FlashUse;
    v1ExcessBytes: number;
    /** How far a program that saves scores reaches into their pages on V1. */
    v1ScoreExcessBytes: number;
}

function flashUse({ usedBytes, freeBytes }: FlashUse): FlashUse {
    return { usedBytes, freeBytes };
}

function scoreExcessBytes({ functions, freeBytes }: BoardBuild): number {
    const savesScores = functions.some(({ name }) => name === "pixelPlay.saved.write");
    return savesScores ? Math.max(SCORE_PAGES_BYTES - freeBytes, 0) : 0;
}

/** Writes a universal .hex that the editor can also open as a project. */
export async function writeHexFile({ project, path }: { project: Project; path: string }): Promise<HexFile> {
    const { hex, v1, v2, v1ExcessBytes } = await compileForBoards(project, { embedSource: true });
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, hex);
    const v1ScoreExcessBytes = v1 ? scoreExcessBytes(v1) : 0;
    return { path, v1: v1 && flashUse(v1), v2: flashUse(v2), v1ExcessBytes, v1ScoreExcessBytes };
}
