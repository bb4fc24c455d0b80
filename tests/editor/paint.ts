// Paints with the mouse: in the editor's paint editor, and on a map block.
import type { Locator, Page } from "playwright-core";
import { PNG } from "pngjs";
import { boxOf, type Editor } from "./editor.ts";

/** An open paint editor. Drawings are rows of "#" and ".". */
export class Easel {
    private readonly page: Page;
    readonly canvas: Locator;

    private constructor(page: Page) {
        this.page = page;
        this.canvas = page.locator(".image-editor canvas.paint-surface.main");
    }

    /** Clicks the picture on a block. */
    static async open(editor: Editor, type = "pixelPlay_paintedDrawing") {
        await editor.block(type).click();
        const easel = new Easel(editor.page);
        // This waits until the editor has stopped sliding in.
        await easel.canvas.hover();
        return easel;
    }

    /** Clicks each lit dot, with the pen as it is. The rows are as many and as long as the canvas's. */
    async paint(rows: string[]) {
        const box = await boxOf(this.canvas);
        for (const [y, row] of rows.entries())
            for (const { index: x } of row.matchAll(/#/g))
                await this.page.mouse.click(
                    box.x + ((x + 0.5) * box.width) / row.length,
                    box.y + ((y + 0.5) * box.height) / rows.length
                );
    }

    /** Rubs out the drawing that a block comes with, and takes up the pen again. */
    async erase(columns: number, rows: number) {
        const lit = await this.seen(columns, rows);
        await this.page.getByTitle("Erase Tool").click();
        await this.paint(lit);
        await this.page.getByTitle("Paint Tool").click();
    }

    /** What a child sees on the canvas, from a screenshot. */
    async seen(columns: number, rows: number): Promise<string[]> {
        // The pen's own mark would look like a dot.
        await this.page.mouse.move(0, 0);
        const png = PNG.sync.read(await this.canvas.screenshot());
        const middle = (at: number, count: number, size: number) => Math.floor(((at + 0.4) * size) / count);
        return Array.from({ length: rows }, (_, y) =>
            Array.from({ length: columns }, (_, x) =>
                isInk(png, middle(y, rows, png.height) * png.width + middle(x, columns, png.width))
                    ? "#"
                    : "."
            ).join("")
        );
    }

    /** In an animation: adds an empty frame, and turns to it. */
    async addFrame() {
        await this.page.getByTitle("Add new frame").click();
    }

    async done() {
        await this.page.locator(".image-editor-confirm").click();
        await this.canvas.waitFor({ state: "detached" });
    }
}

/** @param paints the name in the block's menu of each character that is used */
export async function paintMap(block: Locator, rows: string[], paints: Record<string, string>) {
    for (const [character, name] of Object.entries(paints)) {
        await block.locator(".blocklyDropdownField").first().click();
        await block.page().locator(`.blocklyDropDownButton[title="${name}"]`).click();
        for (const [y, row] of rows.entries())
            for (const [x, tile] of Array.from(row).entries())
                if (tile === character) await block.locator(`rect[data-x="${x}"][data-y="${y}"]`).click();
    }
}

/** How much of the picture on a block is ink, from 0 to 1. */
export async function inkInPreview(block: Locator): Promise<number> {
    const png = PNG.sync.read(await block.locator("image").first().screenshot());
    const pixels = Array.from({ length: png.width * png.height }, (_, at) => isInk(png, at));
    return pixels.filter(Boolean).length / pixels.length;
}

/** Canvases and previews are pale grey or white, so ink must be far darker in some part of its colour. */
function isInk({ data }: PNG, pixel: number): boolean {
    return Math.min(...data.subarray(pixel * 4, pixel * 4 + 3)) < 80;
}
