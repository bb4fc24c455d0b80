import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Router } from "express";
import { readingWholeLength, writingWholeLength } from "../build/source-length.ts";
import { builtFolders } from "../build/toolchain.ts";

// The page opens .hex files, and its worker writes them.
const MENDS = { "pxtapp.js": readingWholeLength, "pxtworker.js": writingWholeLength };

/** The editor's scripts, mended as the website's are, so that a .hex can hold more than 64 KB of source. */
export function longSourceScripts(): Router {
    const router = Router();
    for (const [file, mend] of Object.entries(MENDS)) {
        const script = mend(readFileSync(join(builtFolders().core, "web", file), "utf8"));
        router.get(`/blb/${file}`, (_, response) => response.type("js").send(script));
    }
    return router;
}
