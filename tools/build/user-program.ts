import { existsSync, statSync } from "node:fs";
import { basename, extname, join, parse } from "node:path";
import { BuildError, CompileError, TOO_BIG_CODE } from "./errors.ts";
import { writeHexFile, type HexFile } from "./hex-file.ts";
import { KIT_NAME, readProject, readText, type Project } from "./project.ts";

// A V2 holds about this many lines of the simplest code. Far more would take minutes and gigabytes to refuse.
const MOST_LINES = 10_000;
const MOST_CHARACTERS = 400_000;

interface UserProgram {
    project: Project;
    /** Where a file of the project is on the user's disk. */
    locate: (file: string) => string;
}

function readUserProgram(path: string): UserProgram {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats)
        throw new BuildError(`${path}: there is no such file. Put quotes round a path that has spaces.`);
    if (existsSync(join(path, "pxt.json"))) {
        const project = readProject(path);
        return { project, locate: (file) => (file in project.files ? join(path, file) : file) };
    }
    const extension = extname(path).toLowerCase();
    if (!stats.isFile() || (extension !== ".ts" && extension !== ".py")) {
        throw new BuildError(
            `${path}: ${KIT_NAME} builds a .ts file, a .py file or a folder with a pxt.json.`
        );
    }
    const source = readText(path);
    if (source.trim() === "") throw new BuildError(`${path}: the file is empty.`);
    return {
        project: { name: parse(path).name, files: { [`main${extension}`]: source } },
        locate: (file) => (file === `main${extension}` ? path : file)
    };
}

export function userHexName(path: string): string {
    return `${basename(path).replace(/\.(ts|py)$/i, "")}.hex`;
}

function refuseLongProgram(path: string, { files }: Project): void {
    const sources = Object.entries(files).filter(([file]) => /\.(ts|py)$/.test(file));
    const code = sources.map(([, text]) => text.trimEnd()).join("\n");
    for (const [count, most, unit] of [
        [code.split("\n").length, MOST_LINES, "lines"],
        [code.length, MOST_CHARACTERS, "characters"]
    ] as const) {
        if (count > most)
            throw new BuildError(`${path}: the program has ${count} ${unit}, and the most is ${most}.`);
    }
}

/** Builds a user's file or project folder. Errors name the user's own files. */
export async function buildUserProgram(path: string, folder: string): Promise<HexFile> {
    const { project, locate } = readUserProgram(path);
    refuseLongProgram(path, project);
    try {
        return await writeHexFile({ project, path: join(folder, userHexName(path)) });
    } catch (error) {
        if (error instanceof RangeError && error.message.includes("call stack"))
            throw new BuildError(`${path}: the code is nested too deeply to compile.`, { cause: error });
        if (!(error instanceof CompileError)) throw error;
        // The compiler puts this fault of the whole program at the top of some file of the kit.
        const [{ code, message }] = error.problems;
        if (code === TOO_BIG_CODE) throw new BuildError(`${path}: ${message}`, { cause: error });
        throw new CompileError(error.problems.map((problem) => ({ ...problem, file: locate(problem.file) })));
    }
}
