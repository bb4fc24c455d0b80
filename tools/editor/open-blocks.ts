// Starts a project from saved blocks, in a browser that shows the offline editor.
import type { Page } from "playwright-core";
import { KIT_NAME } from "../build/project.ts";
import { KIT_SLUG } from "./address.ts";

declare const E: { getEditor(): { createProjectAsync(options: object): Promise<void> } };

/** Call it on the home page. The project has the kit, and `xml` as its main.blocks. */
export async function openBlocks(page: Page, xml: string): Promise<void> {
    await page.locator(".newprojectcard").waitFor();
    await page.evaluate((options) => E.getEditor().createProjectAsync(options), {
        name: "my game",
        dependencies: { [KIT_NAME]: `github:${KIT_SLUG}#master` },
        filesOverride: { "main.blocks": xml }
    });
}
