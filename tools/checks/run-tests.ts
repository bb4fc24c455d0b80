// Runs one suite. Node 20's test runner takes no patterns, and Windows shells expand none.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, sep } from "node:path";
import { KIT_FOLDER } from "../build/paths.ts";

/** The folders under tests/ that need more than Node. */
const SUITE_OF_FOLDER: Record<string, string | undefined> = {
    board: "board",
    editor: "editor",
    play: "editor"
};

const [suite, ...runnerOptions] = process.argv.slice(2);
const files = readdirSync(join(KIT_FOLDER, "tests"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".test.ts") && (SUITE_OF_FOLDER[file.split(sep)[0]] ?? "node") === suite)
    .map((file) => join("tests", file));
if (files.length === 0) throw new Error(`The suite "${suite}" has no tests`);

const runner = [
    "--import=tsx",
    "--test",
    "--test-reporter=spec",
    `--test-concurrency=${availableParallelism()}`
];
const run = spawnSync(process.execPath, [...runner, ...runnerOptions, ...files], {
    cwd: KIT_FOLDER,
    stdio: "inherit"
});
process.exitCode = run.status ?? 1;
