// What `files` and `fileDependencies` in pxt.json must be.
import { filesUnder, kitCode, namedFiles, programOf, startUpOrder } from "./device-code.ts";

const NEEDS_RADIO = /^src\/(link\/|blocks\/together)/;
/** Never true, so the editor can show a page without compiling it or copying it into every project. */
const NEVER = "!core";

export function fileLists(): { files: string[]; fileDependencies: Record<string, string> } {
    const code = kitCode();
    const { order } = startUpOrder(namedFiles(programOf(code, false), code));
    const pages = [
        ...filesUnder("docs/reference", [".md"]),
        ...filesUnder("docs/tutorials", [".md"]),
        ...filesUnder("_locales", [".json"])
    ].filter((file) => !file.endsWith("README.md"));
    return {
        files: ["README.md", ...filesUnder("src", [".asm", ".jres"]), ...order, ...pages],
        fileDependencies: Object.fromEntries([
            ...order.filter((file) => NEEDS_RADIO.test(file)).map((file) => [file, "radio"] as const),
            ...pages.map((file) => [file, NEVER] as const)
        ])
    };
}
