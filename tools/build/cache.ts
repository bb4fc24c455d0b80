import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { CACHE_FOLDER } from "./paths.ts";
import type { Sources } from "./project.ts";

// A build for the boards is about a megabyte, and every edit to the kit orphans all of them.
const MOST_ENTRIES = 1500;

const require = createRequire(import.meta.url);

const toolSources = readdirSync(import.meta.dirname)
    .filter((file) => file.endsWith(".ts"))
    .map((file) => readFileSync(join(import.meta.dirname, file), "utf8"));

function dropOldestEntries(): void {
    const paths = readdirSync(CACHE_FOLDER).map((name) => join(CACHE_FOLDER, name));
    if (paths.length <= MOST_ENTRIES) return;
    const oldestFirst = paths
        .map((path) => ({ path, writtenMs: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
        .sort((one, other) => one.writtenMs - other.writtenMs);
    for (const { path } of oldestFirst.slice(0, MOST_ENTRIES / 3)) rmSync(path, { force: true });
}

/**
 * The stored result of `make`, which must survive JSON. The key covers the job, the sources, the
 * target's version and these tools. An entry appears by a rename, so no process sees half of one.
 */
export async function cached<Result>(
    job: unknown,
    sources: Sources,
    make: () => Promise<Result>
): Promise<Result> {
    const inputs = JSON.stringify([job, sources, require(`${sources.target}/package.json`), toolSources]);
    const path = join(CACHE_FOLDER, `${createHash("sha256").update(inputs).digest("hex")}.json.gz`);
    try {
        return JSON.parse(gunzipSync(readFileSync(path)).toString()) as Result;
    } catch {
        // The entry is missing, or was damaged, as by a power cut. Either way it is made afresh.
    }

    const result = await make();
    mkdirSync(CACHE_FOLDER, { recursive: true });
    dropOldestEntries();
    const draft = `${path}.${randomUUID()}`;
    writeFileSync(draft, gzipSync(JSON.stringify(result), { level: 1 }));
    renameSync(draft, path);
    return result;
}
