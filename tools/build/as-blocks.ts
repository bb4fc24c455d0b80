import { toBlocks } from "./convert.ts";
import type { Project } from "./project.ts";

/**
 * Gives a blocks project that has no blocks yet those of its main.ts. They have no places, so the editor lays
 * them out when it opens them, as only it knows their sizes. Code that would go grey stays JavaScript.
 */
export async function withBlocks(project: Project): Promise<Project> {
    if (!project.opensAsBlocks || project.files["main.blocks"]) return project;
    const { xml, greyBlocks } = await toBlocks(project);
    if (greyBlocks.length > 0) return { ...project, opensAsBlocks: false };
    return { ...project, files: { ...project.files, "main.blocks": xml } };
}
