import { readFileSync } from "node:fs";
import { join } from "node:path";
import { KIT_FOLDER } from "./paths.ts";

export const KIT_NAME = "pixel-play";

/** File contents by path. */
export type Files = Record<string, string>;

export interface Project {
    /** Source files in start-up order, with `main.ts` or `main.py` among them. */
    files: Files;
    /** The name that the editor shows. */
    name?: string;
    /** Packages that ship with MakeCode. The default is a new project's: core, radio and microphone. */
    dependencies?: string[];
    /** `false` leaves the kit out. */
    kit?: boolean;
    /** The npm package of the MakeCode target. The default is `pxt-microbit`. */
    target?: string;
}

/** TypeScript source, or a whole project. */
export type Program = string | Project;

/** Everything that decides what the compiler produces. */
export interface Sources {
    name: string;
    target: string;
    dependencies: string[];
    files: Files;
    /** The kit's pxt.json and code; empty without the kit. */
    kit: Files;
}

export interface PackageConfig {
    name: string;
    version?: string;
    dependencies: Record<string, string>;
    files: string[];
    testFiles?: string[];
}

// MakeCode ships ready-made runtimes for a few sets of packages only; this is one of them.
const DEFAULT_DEPENDENCIES = ["core", "radio", "microphone"];

export function readConfig(folder: string): PackageConfig {
    return JSON.parse(readFileSync(join(folder, "pxt.json"), "utf8")) as PackageConfig;
}

function readFiles(folder: string, paths: string[]): Files {
    return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

function readPackage(folder: string, config: PackageConfig): Files {
    return { "pxt.json": JSON.stringify(config, null, 4), ...readFiles(folder, config.files) };
}

/** The kit's pxt.json and every file that it lists, help pages and translations included. */
export function readKit(): Files {
    return readPackage(KIT_FOLDER, readConfig(KIT_FOLDER));
}

/** Only what the compiler reads, so that editing a help page leaves cached builds valid. */
function readKitCode(): Files {
    const config = readConfig(KIT_FOLDER);
    const files = config.files.filter((file) => /\.(ts|asm|jres)$/.test(file));
    return readPackage(KIT_FOLDER, { ...config, files, testFiles: [] });
}

/** A MakeCode project folder, such as games/pong. */
export function readProject(folder: string): Project {
    const config = readConfig(folder);
    return {
        name: config.name,
        files: readFiles(folder, config.files),
        dependencies: Object.keys(config.dependencies).filter((name) => name !== KIT_NAME)
    };
}

export function gatherSources(program: Program): Sources {
    const project: Project = typeof program === "string" ? { files: { "main.ts": program } } : program;
    return {
        name: project.name ?? "game",
        target: project.target ?? "pxt-microbit",
        dependencies: project.dependencies ?? DEFAULT_DEPENDENCIES,
        // A Python project also has a main.ts, which the compiler fills.
        files: { ...project.files, "main.ts": project.files["main.ts"] ?? "" },
        kit: project.kit === false ? {} : readKitCode()
    };
}

export function usesKit(sources: Sources): boolean {
    return "pxt.json" in sources.kit;
}

export function isPython(sources: Sources): boolean {
    return "main.py" in sources.files;
}

/** The program's own pxt.json. */
export function projectConfig(sources: Sources): PackageConfig & { preferredEditor: string } {
    const packages = usesKit(sources) ? [...sources.dependencies, KIT_NAME] : sources.dependencies;
    return {
        name: sources.name,
        dependencies: Object.fromEntries(packages.map((name) => [name, "*"])),
        files: Object.keys(sources.files),
        preferredEditor: isPython(sources) ? "pyprj" : "tsprj"
    };
}
