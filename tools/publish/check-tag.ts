// MakeCode finds a release by its tag, and then shows the version in pxt.json.
import { KIT_FOLDER } from "../build/paths.ts";
import { readConfig } from "../build/project.ts";

const [tag] = process.argv.slice(2);
const wanted = `v${readConfig(KIT_FOLDER).version ?? ""}`;
if (tag !== wanted) {
    console.error(`The tag is ${tag}, but the version in pxt.json needs ${wanted}.`);
    process.exitCode = 1;
}
