import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { compileForBoards } from "./compile.ts";
import type { FlashUse } from "./listing.ts";
import type { Project } from "./project.ts";

export interface HexFile {
    path: string;
    /** Missing when the program is too big for V1. */
    v1?: FlashUse;
    v2: FlashUse;
    v1ExcessBytes: number;
}

function flashUse({ usedBytes, freeBytes }: FlashUse): FlashUse {
    return { usedBytes, freeBytes };
}

/** Writes a universal .hex that the editor can also open as a project. */
export async function writeHexFile({ project, path }: { project: Project; path: string }): Promise<HexFile> {
    const { hex, v1, v2, v1ExcessBytes } = await compileForBoards(project, { embedSource: true });
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, hex);
    return { path, v1: v1 && flashUse(v1), v2: flashUse(v2), v1ExcessBytes };
}
