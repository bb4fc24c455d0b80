import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { CACHE_FOLDER, KIT_FOLDER } from "../../tools/build/paths.ts";

export const GAME = `pixelPlay.onNewGame(function () {
    pixelPlay.createSprite(pixelPlay.Kind.Player, 2, 4)
})
`;

export function runCommand(cwd: string, args: string[], packageFolder = KIT_FOLDER, cache = CACHE_FOLDER) {
    const env = { ...process.env, PIXEL_PLAY_CACHE: packageFolder === KIT_FOLDER ? cache : undefined };
    const command = join(packageFolder, "bin", "pixel-play.js");
    return spawnSync(process.execPath, [command, ...args], { cwd, env, encoding: "utf8" });
}

export function runNpm(cwd: string, args: string[]) {
    return spawnSync("npm", ["--offline", "--no-update-notifier", ...args], { cwd, encoding: "utf8" });
}
