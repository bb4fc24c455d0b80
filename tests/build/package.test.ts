import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { KIT_FOLDER } from "../../tools/build/paths.ts";
import { readConfig } from "../../tools/build/project.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { GAME, runCommand, runNpm } from "./support.ts";

const readJson = (file: string) => JSON.parse(readFileSync(join(KIT_FOLDER, file), "utf8"));
const manifest = readJson("package.json");
const kit = readConfig(KIT_FOLDER);

test("pxt.json alone holds the version, as a release made in MakeCode changes no other file", () => {
    assert.match(kit.version ?? "", /^\d+\.\d+\.\d+$/);
    assert.deepEqual([manifest.name, manifest.version], [kit.name, "0.0.0"]);
});

test("package.json packs nothing that is not there", () => {
    const missing = manifest.files.filter(
        (path) => !path.includes("*") && !existsSync(join(KIT_FOLDER, path))
    );
    assert.deepEqual(missing, []);
});

test("the lock file holds no download addresses, and no puppeteer that would fetch a browser", () => {
    const entries = Object.entries<{ resolved?: string; hasInstallScript?: boolean }>(
        readJson("package-lock.json").packages
    );
    const offenders = entries.filter(
        ([path, entry]) => entry.resolved ?? (path.endsWith("/puppeteer") && entry.hasInstallScript)
    );
    assert.deepEqual(offenders, []);
});

test("the packed copy holds every file in pxt.json and builds games", (context) => {
    const folder = scratchFolder(context, { "my game.ts": GAME });
    const packed = runNpm(KIT_FOLDER, ["pack", "--silent", "--pack-destination", folder]);
    assert.equal(packed.status, 0, packed.stderr);

    // As an install leaves it, with the declared dependencies beside it and no development tools.
    const installed = join(folder, "node_modules", kit.name);
    mkdirSync(installed, { recursive: true });
    execFileSync("tar", ["-xzf", packed.stdout.trim(), "-C", installed, "--strip-components=1"], {
        cwd: folder
    });
    for (const name of Object.keys(manifest.dependencies)) {
        const link = join(folder, "node_modules", name);
        mkdirSync(dirname(link), { recursive: true });
        symlinkSync(join(KIT_FOLDER, "node_modules", name), link, "junction");
    }

    const wanted = ["pxt.json", "LICENSE.txt", ...kit.files, ...(kit.testFiles ?? [])];
    assert.deepEqual(
        wanted.filter((file) => !existsSync(join(installed, file))),
        []
    );
    for (const [hex, ...args] of [
        ["my game.hex", "my game.ts"],
        ["avoid-bricks.hex", "--game=avoid-bricks"]
    ]) {
        const { status, stderr } = runCommand(folder, ["build", ...args], installed);
        assert.equal(status, 0, stderr);
        assert.match(readFileSync(join(folder, "built", "hex", hex), "utf8"), /:00000001FF\n$/);
    }
    assert.equal(existsSync(join(installed, "built")), false);
});
