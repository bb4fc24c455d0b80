import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { TestContext } from "node:test";

/** A folder of files that goes when the test ends. For one that lasts a whole test file, pass `{ after }`. */
export function scratchFolder(
    context: Pick<TestContext, "after">,
    files: Record<string, string | Buffer> = {}
) {
    const folder = mkdtempSync(join(tmpdir(), "pixel play "));
    context.after(() => rmSync(folder, { recursive: true }));
    for (const [path, content] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), content);
    }
    return folder;
}
