import { readKit } from "../build/project.ts";
import { KIT_SLUG, KIT_URL } from "./address.ts";

export interface Tutorial {
    name: string;
    /** The first sentence or two. */
    description: string;
    url: string;
}

/** The tutorials that pxt.json lists, in its order. */
export function listTutorials(): Tutorial[] {
    return Object.entries(readKit())
        .filter(([path]) => /^docs\/tutorials\/(?!README)/.test(path))
        .map(([path, markdown]) => ({
            name: /^# (.+)/m.exec(markdown)?.[1] ?? path,
            description: /^\w.+/m.exec(markdown)?.[0] ?? "",
            url: `${KIT_URL}/${path.replace(/\.md$/, "")}`
        }));
}

/** A row of cards for the editor's home page. */
export function tutorialGallery(): string {
    const imageUrl = `/api/gh/${KIT_SLUG}/icon`;
    const cards = listTutorials().map((tutorial) => ({ ...tutorial, cardType: "tutorial", imageUrl }));
    return `# Pixel Play\n\n## Tutorials\n\n\`\`\`codecard\n${JSON.stringify(cards)}\n\`\`\`\n`;
}
