import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { TestContext } from "node:test";
import { CACHE_FOLDER, KIT_FOLDER } from "../../tools/build/paths.ts";

export const GAME = `pixelPlay.onNewGame(function () {
    pixelPlay.createSprite(pixelPlay.Kind.Player, 2, 4)
})
`;

/** A folder of files that goes when the test ends. */
export function scratchFolder(context: TestContext, files: Record<string, string | Buffer> = {}) {
    const folder = mkdtempSync(join(tmpdir(), "pixel play "));
    context.after(() => rmSync(folder, { recursive: true }));
    for (const [path, content] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), content);
    }
    return folder;
}

export function runCommand(cwd: string, args: string[], packageFolder = KIT_FOLDER, cache = CACHE_FOLDER) {
    const env = { ...process.env, PIXEL_PLAY_CACHE: packageFolder === KIT_FOLDER ? cache : undefined };
    const command = join(packageFolder, "bin", "pixel-play.js");
    return spawnSync(process.execPath, [command, ...args], { cwd, env, encoding: "utf8" });
}

export function runNpm(cwd: string, args: string[]) {
    return spawnSync("npm", ["--offline", "--no-update-notifier", ...args], { cwd, encoding: "utf8" });
}
