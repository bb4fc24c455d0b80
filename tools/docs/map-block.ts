// Photographs a painted map on its block, in the real editor, for the README.
import { join } from "node:path";
import { launchBrowser, openPage } from "../browser/launch.ts";
import { toBlocks } from "../build/convert.ts";
import { KIT_FOLDER } from "../build/paths.ts";
import { openBlocks } from "../editor/open-blocks.ts";
import { serveEditor } from "../editor/server.ts";

const PROGRAM = `pixelPlay.onNewGame(function () {
    pixelPlay.setMap(\`
        . . . . . . . . . . . . . . . .
        . . . . . . . . . . 4 4 . . . 5
        . . . . . . . . . . . . . . # #
        . . . . . 4 4 . . # # # . . . .
        . . . . . # # . . . . . . . . .
        . . . . . . . . . . . . . . 8 .
        . 2 . 7 . . . . . . . 3 . . # #
        # # # # # # 6 6 # # # # # # # #
        \`)
    pixelPlay.moveWithButtons(pixelPlay.firstOfKind(pixelPlay.Kind.Player), pixelPlay.Movement.WalkAndJump)
})
`;

const PLAIN_WORKSPACE = ".blocklyMainBackground { fill: white !important; }";

const { xml } = await toBlocks(PROGRAM);
const site = await serveEditor();
const browser = await launchBrowser();
try {
    const viewport = { width: 1500, height: 900 };
    const { page } = await openPage(browser, site.origin, { viewport, deviceScaleFactor: 1.5 });
    await page.goto(site.origin);
    await openBlocks(page, xml);
    await page
        .locator(".blocklySvg > .blocklyWorkspace .pixelPlay_onNewGame")
        .screenshot({ path: join(KIT_FOLDER, "docs", "pictures", "map-block.png"), style: PLAIN_WORKSPACE });
} finally {
    await Promise.all([browser.close(), site.close()]);
}
