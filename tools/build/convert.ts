import { cached } from "./cache.ts";
import { compileOrThrow, throwErrors, withCompiler } from "./compiler.ts";
import { gatherSources, KIT_NAME, type Files, type Program } from "./project.ts";
import type { Toolchain } from "./toolchain.ts";

export interface Blocks {
    xml: string;
    /** Hats, statements, operators, reporters and variables. Typed values and dropdowns are free. */
    count: number;
    /** For each piece of code that stayed text in a grey block, the decompiler's reason or the text. */
    greyBlocks: string[];
}

export interface KitApi {
    /** The kit's namespaces, functions, enums and members, by qualified name. */
    symbols: Record<string, pxtc.SymbolInfo>;
    /** What `pxt gendocs --locs` writes to pixel-play-strings.json. */
    blockStrings: Record<string, string>;
    /** What it writes to pixel-play-jsdoc-strings.json. */
    tooltipStrings: Record<string, string>;
}

// Shadows are the typed values, except that a variable in a slot made for one is a shadow too.
// It counts unless a block covers it.
const COUNTED_BLOCK =
    /<block |<shadow [^>]*type="variables_get"[^>]*>\s*<field[^>]*>[^<]*<\/field>\s*<\/shadow>(?!\s*<block )/g;

// A grey statement carries its reason; a grey expression has only its text.
const GREY_REASON = /(?:error="|name="EXPRESSION">)([^"<]*)/;

type SyntaxTree = NonNullable<pxtc.CompileResult["ast"]>;

function fromSyntaxTree<Result>(
    job: string,
    program: Program,
    convert: (tree: SyntaxTree, options: pxtc.CompileOptions, toolchain: Toolchain) => Result
): Promise<Result> {
    const sources = gatherSources(program);
    return cached(job, sources, () =>
        withCompiler(sources, "simulator", (options, toolchain) => {
            options.ast = true;
            return convert(compileOrThrow(options, toolchain).ast as SyntaxTree, options, toolchain);
        })
    );
}

export async function toBlocks(program: Program): Promise<Blocks> {
    return fromSyntaxTree("blocks", program, (tree, options, { pxt, pxtc }) => {
        const result = pxtc.decompile(tree, options, "main.ts", true);
        throwErrors(result.diagnostics);
        const xml = result.outfiles["main.blocks"];
        const greyBlocks = xml
            .split("<block ")
            .filter((block) => /^[^>]*type="typescript_(statement|expression)"/.test(block))
            .map((block) => pxt.Util.htmlUnescape(GREY_REASON.exec(block)?.[1] ?? block));
        return { xml, count: xml.match(COUNTED_BLOCK)?.length ?? 0, greyBlocks };
    });
}

export async function toPython(program: Program): Promise<string> {
    return fromSyntaxTree("python", program, (tree, _options, { pxt }) => {
        const result = pxt.py.decompileToPython(tree, "main.ts");
        throwErrors(result.diagnostics);
        return result.outfiles["main.py"];
    });
}

/** The TypeScript that the editor makes of a Python program. */
export async function fromPython(python: string): Promise<string> {
    const project = { files: { "main.py": python } };
    return fromSyntaxTree("typescript", project, (_tree, options) => options.fileSystem["main.ts"]);
}

export async function kitApi(): Promise<KitApi> {
    return fromSyntaxTree("api", "", (tree, options, { pxtc }) => {
        const api = pxtc.getApiInfo(tree, options.jres);
        const symbols = Object.fromEntries(
            Object.entries(api.byQName).filter(([, symbol]) => symbol.pkg === KIT_NAME)
        );
        const files: Files = pxtc.genDocs(KIT_NAME, { ...api, byQName: symbols }, { locs: true });
        const strings = (suffix: string): Files =>
            JSON.parse(files[`${KIT_NAME}-${suffix}.json`] ?? "{}") as Files;
        return { symbols, blockStrings: strings("strings"), tooltipStrings: strings("jsdoc-strings") };
    });
}
