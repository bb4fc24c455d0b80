// The system's Firefox. Playwright drives only its own build of it, so Puppeteer does, over WebDriver BiDi.
import { launch, type Browser } from "puppeteer";
import { findBrowser, STEP_LIMIT_MS } from "./launch.ts";

export async function launchFirefox(): Promise<Browser> {
    const executablePath = await findBrowser("PIXEL_PLAY_FIREFOX", "firefox-esr");
    return launch({ browser: "firefox", executablePath, timeout: STEP_LIMIT_MS });
}
