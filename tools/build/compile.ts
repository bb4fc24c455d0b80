import { withBlocks } from "./as-blocks.ts";
import { cached } from "./cache.ts";
import { carriedKit } from "./carried-kit.ts";
import { compileOrThrow, withCompiler } from "./compiler.ts";
import { embedSource } from "./embed.ts";
import { CompileError, TOO_BIG_CODE } from "./errors.ts";
import { readFlashUse, readFunctionSizes, type FlashUse, type FunctionSize } from "./listing.ts";
import { gatherSources, toProject, usesKit, type Program, type Sources } from "./project.ts";

export { BuildError, CompileError } from "./errors.ts";
export type { Program, Project } from "./project.ts";

export interface SimulatorBuild {
    /** JavaScript for the simulator's `run` message. */
    code: string;
    /** For the `builtinParts` of that message. */
    builtinParts: string[];
}

export interface BoardBuild extends FlashUse {
    /** The .hex for this board alone. */
    hex: string;
    assembly: string;
    /** Largest first. */
    functions: FunctionSize[];
}

export interface BoardsBuild {
    /** The universal .hex. Without `v1`, a V1 shows error 927 in place of the program. */
    hex: string;
    /** Missing when the program is too big for V1. */
    v1?: BoardBuild;
    v2: BoardBuild;
    /** 0 when the program fits V1. */
    v1ExcessBytes: number;
}

export interface BoardOptions {
    /** Lets the editor open the .hex as a project. It takes no flash, but compressing it takes time. */
    embedSource?: boolean;
}

export async function compileForSimulator(program: Program): Promise<SimulatorBuild> {
    const sources = gatherSources(program);
    return cached("simulator", sources, () =>
        withCompiler(sources, "simulator", (options, toolchain) => {
            const result = compileOrThrow(
                { ...options, computeUsedParts: true, computeUsedSymbols: true },
                toolchain
            );
            const builtinParts = toolchain.pxtc.buildSimJsInfo(result).usedBuiltinParts ?? [];
            return { code: result.outfiles["binary.js"], builtinParts };
        })
    );
}

/** It sets none of the compiler's switches. The one that lists sizes stops inlining, so the code would not be the editor's. */
function compileNative(
    sources: Sources,
    output: "boards" | "v2",
    embed: boolean
): Promise<pxtc.CompileResult> {
    return withCompiler(sources, output, (options, toolchain) =>
        compileOrThrow({ ...options, ...(embed && embedSource(sources, toolchain)) }, toolchain)
    );
}

function boardBuild(
    { outfiles, procDebugInfo = [] }: pxtc.CompileResult,
    variant: "mbdal" | "mbcodal"
): BoardBuild {
    const assembly = outfiles[`${variant}-binary.asm`];
    return {
        hex: outfiles[`${variant}-binary.hex`],
        assembly,
        // The compiler measures the first board that it builds; the code is the same on both.
        functions: readFunctionSizes(assembly, procDebugInfo),
        ...readFlashUse(assembly)
    };
}

async function buildForBoards(sources: Sources, embed: boolean): Promise<BoardsBuild> {
    try {
        const result = await compileNative(sources, "boards", embed);
        const [v1, v2] = [boardBuild(result, "mbdal"), boardBuild(result, "mbcodal")];
        return { hex: result.outfiles["binary.hex"], v1, v2, v1ExcessBytes: 0 };
    } catch (error) {
        if (!(error instanceof CompileError) || error.problems[0].code !== TOO_BIG_CODE) throw error;
        const result = await compileNative(sources, "v2", embed);
        const v1ExcessBytes = Number(/\d+/.exec(error.problems[0].message)?.[0]);
        return { hex: result.outfiles["binary.hex"], v2: boardBuild(result, "mbcodal"), v1ExcessBytes };
    }
}

async function sourcesForEditor(program: Program): Promise<Sources> {
    const sources = gatherSources(await withBlocks(toProject(program)));
    return usesKit(sources) ? { ...sources, kit: carriedKit() } : sources;
}

/** Builds for V1 and V2, or for V2 alone when the program is too big for V1. */
export async function compileForBoards(program: Program, options: BoardOptions = {}): Promise<BoardsBuild> {
    const embed = options.embedSource ?? false;
    const sources = embed ? await sourcesForEditor(program) : gatherSources(program);
    return cached(["boards", embed], sources, () => buildForBoards(sources, embed));
}
