// npm run build:play
import { rmSync } from "node:fs";
import { relative } from "node:path";
import { buildPage, PAGE_FOLDER } from "./build.ts";
import { buildDownloads } from "./downloads.ts";
import { pageGames } from "./games.ts";

const games = pageGames();
rmSync(PAGE_FOLDER, { recursive: true, force: true });
await buildPage(PAGE_FOLDER, games);
await buildDownloads(PAGE_FOLDER, games);
console.log(`The play page is in ${relative(".", PAGE_FOLDER)}. Copy that folder to any web host.`);
