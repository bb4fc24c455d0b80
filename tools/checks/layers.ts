// Type-checks the device code once for each layer, with only the layers below it in view.
// Namespaces are global, so this is what turns a call upwards into an unknown name.
import { join, relative } from "node:path";
import typescript from "typescript";
import { listGames } from "../build/games.ts";
import { KIT_FOLDER } from "../build/paths.ts";
import { readConfig } from "../build/project.ts";

const board = ["src/board/"];
const engine = [
    ...board,
    "src/core/",
    "src/input/",
    "src/feedback/",
    "src/scores/",
    "src/round/",
    "src/sprites/",
    "src/world/"
];
const blocks = [...engine, "src/displays/led/", "src/displays/oled/", "src/blocks/", "main.ts"];
const games = [...blocks, "games/"];
const KIT_LAYERS = {
    board,
    engine,
    led: [...engine, "src/displays/led/"],
    oled: [...engine, "src/displays/oled/"],
    blocks,
    games
};

const { sys } = typescript;
const tsconfig: unknown = typescript.readConfigFile(
    join(KIT_FOLDER, "tsconfig.json"),
    sys.readFile.bind(sys)
).config;
const { options } = typescript.parseJsonConfigFileContent(tsconfig, sys, KIT_FOLDER);
const coreTypes = sys.readDirectory(join(KIT_FOLDER, "built", "core-types"));
const reported = new Set<string>();

function codeOf(folder: string): string[] {
    return readConfig(join(KIT_FOLDER, folder))
        .files.filter((file) => file.endsWith(".ts"))
        .map((file) => (folder === "." ? file : `${folder}/${file}`));
}

function report(problem: string, layer: string): void {
    if (!reported.has(problem)) console.error(`[${layer}] ${problem.trimEnd()}`);
    reported.add(problem);
    process.exitCode = 1;
}

function check(layer: string, files: string[]): void {
    const program = typescript.createProgram(
        [...coreTypes, ...files.map((file) => join(KIT_FOLDER, file))],
        options
    );
    const host = typescript.createCompilerHost(options);
    for (const diagnostic of typescript.getPreEmitDiagnostics(program)) {
        report(typescript.formatDiagnostic(diagnostic, host), layer);
    }
}

function within(prefixes: string[]): (file: string) => boolean {
    return (file) => prefixes.some((prefix) => file.startsWith(prefix));
}

const kit = codeOf(".");
for (const file of kit) if (!within(games)(file)) report(`${file} is in no layer`, "pxt.json");
for (const path of sys.readDirectory(join(KIT_FOLDER, "src"), [".ts"])) {
    const file = relative(KIT_FOLDER, path).replaceAll("\\", "/");
    if (!kit.includes(file)) report(`${file} is not listed`, "pxt.json");
}
for (const [layer, prefixes] of Object.entries(KIT_LAYERS)) check(layer, kit.filter(within(prefixes)));
for (const game of listGames()) check(game, [...kit, ...codeOf(`games/${game}`)]);
check("test", [...kit, ...(readConfig(KIT_FOLDER).testFiles ?? [])]);
