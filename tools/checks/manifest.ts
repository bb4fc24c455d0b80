// Rewrites the lists of files in pxt.json from what is in the folders.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { KIT_FOLDER } from "../build/paths.ts";
import { readConfig } from "../build/project.ts";
import { fileLists } from "./file-lists.ts";

const config = { ...readConfig(KIT_FOLDER), ...fileLists() };
writeFileSync(join(KIT_FOLDER, "pxt.json"), JSON.stringify(config, null, 4) + "\n");
