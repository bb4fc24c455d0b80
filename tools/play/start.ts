// npm start
import { relative } from "node:path";
import { parseArgs } from "node:util";
import type { Site } from "../browser/serve.ts";
import { buildPage, PAGE_FOLDER } from "./build.ts";
import { pageGames } from "./games.ts";
import { servePage } from "./server.ts";

const OPTIONS = {
    // The browser keeps scores by address, so the port stays the same from day to day.
    port: { type: "string", default: "3233" },
    out: { type: "string", default: PAGE_FOLDER }
} as const;

let site: Site | undefined;
try {
    const { port, out } = parseArgs({ options: OPTIONS }).values;
    console.log(`Building the play page in ${relative(".", out)}...`);
    site = await servePage(out, Number(port));
    await buildPage(out, pageGames());
    console.log(`\nPlay at ${site.origin}/ until you press Ctrl+C.\n`);
} catch (error) {
    console.error((error as Error).message);
    if (!site) console.error("Usage: npm start [-- [--port NUMBER] [--out FOLDER]]");
    await site?.close();
    process.exitCode = 1;
}
