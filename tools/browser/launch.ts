// The system's Chromium, driven by playwright-core and kept off the network.
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import which from "which";

// A busy two-core machine can take this long over one step of the editor.
export const STEP_LIMIT_MS = 180000;

/** The program that an environment variable names, or else the usual one on the PATH. */
export async function findBrowser(variable: string, usualName: string): Promise<string> {
    const program = process.env[variable] ?? usualName;
    const path = await which(program, { nothrow: true });
    if (path === null)
        throw new Error(`"${program}" was not found. Install it, or set ${variable} to its path.`);
    return path;
}

export async function launchBrowser(): Promise<Browser> {
    return chromium.launch({ executablePath: await findBrowser("PIXEL_PLAY_CHROMIUM", "chromium") });
}

export interface WatchedPage {
    page: Page;
    /** The addresses on other origins that were asked for, and aborted. */
    refused: string[];
    /** Exceptions that the page's scripts did not catch. */
    errors: Error[];
}

/** A blank page with storage of its own, which can reach only the origin of `url`. That may be a file: URL. */
export async function openPage(
    browser: Browser,
    url: string,
    options: BrowserContextOptions = {}
): Promise<WatchedPage> {
    const { origin } = new URL(url);
    const refused: string[] = [];
    const errors: Error[] = [];
    // A service worker's requests would pass by the route.
    const context = await browser.newContext({ ...options, serviceWorkers: "block" });
    context.setDefaultTimeout(STEP_LIMIT_MS);
    context.on("weberror", (report) => errors.push(report.error()));
    await context.route(
        (address) => address.origin !== origin,
        (route) => {
            refused.push(route.request().url());
            return route.abort();
        }
    );
    return { page: await context.newPage(), refused, errors };
}
