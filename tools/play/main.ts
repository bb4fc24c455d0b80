// npm run build:play
import { rmSync } from "node:fs";
import { relative } from "node:path";
import { parseArgs } from "node:util";
import { buildPage, PAGE_FOLDER } from "./build.ts";
import { buildDownloads, chooseGamepads } from "./downloads.ts";
import { pageGames } from "./games.ts";

try {
    const { values } = parseArgs({ options: { gamepad: { type: "string", multiple: true } } });
    const gamepads = await chooseGamepads(values.gamepad);
    const games = pageGames();
    rmSync(PAGE_FOLDER, { recursive: true, force: true });
    await buildPage(PAGE_FOLDER, games, gamepads);
    await buildDownloads(PAGE_FOLDER, games, gamepads);
    console.log(`The play page is in ${relative(".", PAGE_FOLDER)}. Copy that folder to any web host.`);
} catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
}
