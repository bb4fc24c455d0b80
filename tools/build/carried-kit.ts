import { readKit, selectFiles, type Files, type PackageConfig } from "./project.ts";

// Tutorials can be started only from a repository.
const CARRIED = /\.(ts|asm|jres)$|^docs\/reference\/(?!README)|^_locales\//;

/** The condition that keeps a repository's pages and translations out of the projects that use it. */
const NEVER = "!core";

/** The help pane draws samples as blocks only for a package that it can download, so they are shown as text. */
function withTextSamples(page: string): string {
    return page
        .replace(/^```package\n[^`]*```\n/gm, "")
        .replace(/^```(blocks|sig)$/gm, "```typescript-ignore");
}

/** The kit as it travels in a .hex or a .mkcd file: its code, its Help and its translations. */
export function carriedKit(kit = readKit()): Files {
    const config = selectFiles(JSON.parse(kit["pxt.json"]) as PackageConfig, CARRIED);
    const conditions = Object.entries(config.fileDependencies).filter(([, condition]) => condition !== NEVER);
    return {
        "pxt.json": JSON.stringify({ ...config, fileDependencies: Object.fromEntries(conditions) }),
        ...Object.fromEntries(
            config.files.map((path) => [path, path.endsWith(".md") ? withTextSamples(kit[path]) : kit[path]])
        )
    };
}
