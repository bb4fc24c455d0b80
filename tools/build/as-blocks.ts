import { toBlocks } from "./convert.ts";
import type { Project } from "./project.ts";

const TOP_LEVEL_DOC_COMMENT = /^\/\*\*[^]*?\*\//gm;
const EMPTY_COMMENT = '<comment pinned="false"></comment>';

/**
 * The decompiler hides the last comment above a block behind an icon, and shows those before it as notes.
 * So each gets an empty one after it, on the same line, which keeps the line numbers of errors.
 */
function withNotes(code: string): string {
    return code.replace(TOP_LEVEL_DOC_COMMENT, "$& /**/");
}

/**
 * Gives a blocks project that has no blocks yet those of its main.ts. They have no places, so the editor lays
 * them out when it opens them, as only it knows their sizes. Code that would go grey stays JavaScript.
 */
export async function withBlocks(project: Project): Promise<Project> {
    if (!project.opensAsBlocks || project.files["main.blocks"]) return project;
    const main = withNotes(project.files["main.ts"] ?? "");
    const { xml, greyBlocks } = await toBlocks({ ...project, files: { ...project.files, "main.ts": main } });
    if (greyBlocks.length > 0) return { ...project, opensAsBlocks: false };
    return { ...project, files: { ...project.files, "main.blocks": xml.replaceAll(EMPTY_COMMENT, "") } };
}
