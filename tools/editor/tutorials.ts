// The row of tutorials on the editor's home page.
import { join } from "node:path";
import { Router } from "express";
import { compileForSimulator } from "../build/compile.ts";
import { KIT_FOLDER } from "../build/paths.ts";
import { readText } from "../build/project.ts";
import { thumbnail } from "../play/pictures.ts";
import { KIT_URL } from "./address.ts";

export interface Tutorial {
    /** Its file's name, without ".md". */
    id: string;
    name: string;
    /** The first sentence or two. */
    description: string;
    url: string;
    /** The finished program, which is the hint of the last step. */
    program: string;
}

export const GALLERY_PAGE = "pixel-play-tutorials";

const FOLDER = "docs/tutorials";
// Long enough for things to come on, and too short to lose with no hand on the buttons.
const POSE_MS = 1000;

const readPage = (id: string): string => readText(join(KIT_FOLDER, FOLDER, `${id}.md`));

export const titleOf = (markdown: string): string | undefined => /^# (.+)/m.exec(markdown)?.[1];

/** The tutorials in the order of their index, which is that of the lessons. */
export function listTutorials(): Tutorial[] {
    return [...readPage("README").matchAll(/^\| \[.+?\]\((.+?)\.md\)/gm)].map(([, id]) => {
        const markdown = readPage(id);
        return {
            id,
            name: titleOf(markdown) ?? id,
            description: /^\w.+/m.exec(markdown)?.[0] ?? "",
            url: `${KIT_URL}/${FOLDER}/${id}`,
            program: [...markdown.matchAll(/^```blocks\n(.*?)\n```/gms)].at(-1)?.[1] ?? ""
        };
    });
}

/** What the finished program shows after a moment, as SVG. */
export async function cardPicture({ program }: Tutorial): Promise<string> {
    const { code } = await compileForSimulator(program);
    const usesOled = /\bpixelOled\.|\buseOled\(/.test(program);
    return thumbnail({ pose: [POSE_MS], usesOled }, code);
}

function gallery(): string {
    const cards = listTutorials().map(({ id, name, description, url }) => {
        return { name, description, url, cardType: "tutorial", imageUrl: `/api/cards/${id}.svg` };
    });
    return `# Pixel Play\n\n## Tutorials\n\n\`\`\`codecard\n${JSON.stringify(cards)}\n\`\`\`\n`;
}

export function tutorialsApi(): Router {
    const api = Router();
    api.get(`/md/microbit/${GALLERY_PAGE}`, (_, response) => response.type("md").send(gallery()));
    api.get("/cards/:id.svg", async (request, response, next) => {
        const tutorial = listTutorials().find(({ id }) => id === request.params.id);
        if (tutorial) response.type("svg").send(await cardPicture(tutorial));
        else next();
    });
    return api;
}
