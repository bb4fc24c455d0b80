// Rewrites the lists of files in pxt.json from what is in the folders.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { KIT_FOLDER } from "../build/paths.ts";

const path = join(KIT_FOLDER, "pxt.json");
const config = JSON.parse(readFileSync(path, "utf8")) as { files: string[]; fileDependencies: object };
const all = execFileSync("git", ["ls-files", "-co", "--exclude-standard"], {
    cwd: KIT_FOLDER,
    encoding: "utf8"
})
    .split("\n")
    .filter((file) => existsSync(join(KIT_FOLDER, file)));
const code = all.filter((file) => /^src\/.*\.(ts|asm|jres)$/.test(file));
const pages = all.filter((file) =>
    /^(docs\/(reference|tutorials)\/[a-z].*\.md|_locales\/.*\.json)$/.test(file)
);
const files = config.files.filter((file) => all.includes(file) && !pages.includes(file));
for (const file of code.filter((each) => !files.includes(each))) {
    const last = files.map((each) => dirname(each)).lastIndexOf(dirname(file));
    files.splice(last < 0 ? files.findIndex((each) => each.startsWith("src/blocks/")) : last + 1, 0, file);
}
config.files = [...files, ...pages];
config.fileDependencies = Object.fromEntries([
    ...code.filter((file) => /^src\/(link\/|blocks\/together)/.test(file)).map((file) => [file, "radio"]),
    ...pages.map((file) => [file, "!core"])
]) as object;
writeFileSync(path, JSON.stringify(config, null, 4) + "\n");
