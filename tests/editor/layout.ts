// Opens a project's .hex in the real editor, and reports what would spoil it as blocks.
import { compileForBoards, type Project } from "../../tools/build/compile.ts";
import type { Editor } from "./editor.ts";

declare const E;

export interface Layout {
    /** The code in each grey block. */
    grey: string[];
    /** The ids of blocks that the editor has switched off, such as a second handler for one event. */
    disabled: string[];
    /** Each pair of stacks or notes that overlap. */
    overlapping: string[];
    /** Notes whose text does not fit them. */
    clipped: string[];
}

export const TIDY: Layout = { grey: [], disabled: [], overlapping: [], clipped: [] };

/** Drops the .hex on the home page. It waits in vain, and then throws, if the editor opens it as text. */
export async function openAsBlocks(editor: Editor, project: Project): Promise<Layout> {
    await editor.dropHex((await compileForBoards(project, { embedSource: true })).hex);
    await editor.untilShowing("main.blocks");
    await editor.page.waitForFunction(() => E.getEditor().blocksEditor.editor.getTopBlocks().length > 0);
    return readLayout(editor);
}

export async function readLayout({ page }: Editor): Promise<Layout> {
    const { boxes, ...faults } = await page.evaluate(async () => {
        // Blocks take their final sizes as they are drawn.
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        const workspace = E.getEditor().blocksEditor.editor;
        const [blocks, notes] = [workspace.getAllBlocks(), workspace.getTopComments()];
        return {
            grey: blocks.filter(({ type }) => type.startsWith("typescript_")).map(String),
            disabled: blocks.filter((block) => !block.isEnabled()).map(({ type }) => type),
            clipped: notes
                .map((note) => note.getSvgRoot().querySelector("textarea"))
                .filter((area) => area.scrollHeight > area.clientHeight)
                .map((area) => area.value),
            boxes: [...workspace.getTopBlocks(), ...notes].map((each) => {
                const { left, top, right, bottom } = each.getBoundingRectangle();
                return { name: each.type ?? each.getText(), left, top, right, bottom };
            })
        };
    });
    const overlapping = boxes.flatMap((one, index) =>
        boxes
            .slice(index + 1)
            .filter((other) => one.left < other.right && other.left < one.right)
            .filter((other) => one.top < other.bottom && other.top < one.bottom)
            .map((other) => `${one.name} and ${other.name}`)
    );
    return { ...faults, overlapping };
}

/** The notes on the workspace, and the comments on blocks. */
export function readComments({ page }: Editor): Promise<{ notes: string[]; onBlocks: string[] }> {
    return page.evaluate(() => {
        const workspace = E.getEditor().blocksEditor.editor;
        return {
            notes: workspace.getTopComments().map((note) => note.getText()),
            onBlocks: workspace.getAllBlocks().flatMap((block) => block.getCommentText() ?? [])
        };
    });
}
