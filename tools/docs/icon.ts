// Renders icon.svg to the icon.png that MakeCode shows on the extension's card.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchBrowser } from "../browser/launch.ts";
import { KIT_FOLDER } from "../build/paths.ts";

const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 300, height: 200 } });
await page.goto(pathToFileURL(join(import.meta.dirname, "icon.svg")).href);
await page.screenshot({ path: join(KIT_FOLDER, "icon.png") });
await browser.close();
