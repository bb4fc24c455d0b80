// Writes the play page as a folder of static files.
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { compileForSimulator } from "../build/compile.ts";
import { KIT_FOLDER } from "../build/paths.ts";
import { builtFolders } from "../build/toolchain.ts";
import { gamepadChoices, hexAddress, SELF_TEST } from "./downloads.ts";
import type { PageGame } from "./games.ts";
import { thumbnail, wordmark } from "./pictures.ts";
import type { Builds, Catalogue } from "./protocol.ts";

export const PAGE_FOLDER = join(KIT_FOLDER, "built", "play");

const require = createRequire(import.meta.url);

function copyFiles(folder: string): void {
    const { core, target } = builtFolders();
    const sources = {
        ".": join(import.meta.dirname, "static"),
        "icon.svg": join(KIT_FOLDER, "tools", "docs", "icon.svg"),
        "wiring-oled.svg": join(KIT_FOLDER, "docs", "pictures", "wiring-oled.svg"),
        "simulator/pxtsim.js": join(core, "web", "pxtsim.js"),
        "simulator/sim.js": join(target, "sim.js"),
        "licences/pixel-play.txt": join(KIT_FOLDER, "LICENSE.txt"),
        "licences/pxt-core.txt": require.resolve("pxt-core/LICENSE"),
        "licences/pxt-microbit.txt": require.resolve("pxt-microbit/LICENSE.txt"),
        // Parts of sim.js come from this package.
        "licences/pxt-common-packages.txt": require.resolve("pxt-common-packages/LICENSE")
    };
    for (const [path, source] of Object.entries(sources))
        cpSync(source, join(folder, path), { recursive: true });
}

async function catalogue(games: PageGame[]): Promise<Catalogue> {
    return {
        games: games.map(({ name, title, summary, help, usesOled, fitsV1 }) => {
            return { name, title, summary, help, usesOled, fitsV1 };
        }),
        gamepads: (await gamepadChoices()).map(({ name, label }) => ({
            name,
            label,
            files: Object.fromEntries(games.map((game) => [game.name, hexAddress(game.name, name)])),
            selfTest: hexAddress(SELF_TEST, name)
        }))
    };
}

/** Everything but the .hex files, which take far longer. The first game is the one that the page opens with. */
export async function buildPage(folder: string, games: PageGame[]): Promise<void> {
    function write(path: string, text: string): void {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), text);
    }

    const { simulator } = require(join(builtFolders().target, "target.json")) as pxt.TargetBundle;
    const builds: Builds = { boardDefinition: simulator?.boardDefinition, programs: {} };
    for (const game of games) {
        const program = (builds.programs[game.name] = await compileForSimulator(game.program));
        write(`thumbnails/${game.name}.svg`, await thumbnail(game, program.code));
    }
    write("wordmark.svg", wordmark());
    copyFiles(folder);
    // Plain scripts with their data inside, so that the page also works when it is opened as a file.
    await build({
        absWorkingDir: import.meta.dirname,
        entryPoints: [
            { in: "page/main.ts", out: "page" },
            { in: "style/page.css", out: "page" },
            { in: "frame/main.ts", out: "simulator/frame" }
        ],
        define: { CATALOGUE: JSON.stringify(await catalogue(games)), BUILDS: JSON.stringify(builds) },
        outdir: folder,
        bundle: true,
        format: "iife",
        target: ["chrome111", "firefox115", "safari16.4"]
    });
}
