// npm start
import { constants, setPriority } from "node:os";
import { relative } from "node:path";
import { parseArgs } from "node:util";
import type { Site } from "../browser/serve.ts";
import { buildPage, PAGE_FOLDER } from "./build.ts";
import { Downloads } from "./downloads.ts";
import { pageGames } from "./games.ts";
import { servePage } from "./server.ts";

// The browser keeps scores by address, so the port stays the same from day to day.
const OPTIONS = {
    port: { type: "string", default: "3233" },
    out: { type: "string", default: PAGE_FOLDER }
} as const;

let site: Site | undefined;
try {
    const { port, out } = parseArgs({ options: OPTIONS }).values;
    const games = pageGames();
    console.log(`Building the play page in ${relative(".", out)}...`);
    const downloads = await Downloads.of(games);
    site = await servePage(out, downloads, Number(port));
    await buildPage(out, games);
    console.log(`\nPlay at ${site.origin}/ until you press Ctrl+C. Its downloads work already.\n`);
    // The compilers must not make the game stutter.
    setPriority(constants.priority.PRIORITY_LOW);
    await downloads.build(out, console.log);
    console.log(`All built. The page is still at ${site.origin}/`);
} catch (error) {
    console.error((error as Error).message);
    if (!site) console.error("Usage: npm start [-- [--port NUMBER] [--out FOLDER]]");
    await site?.close();
    process.exitCode = 1;
}
