// What outlasts a reload. A browser may refuse to store anything, and the games must still play.
import { byId } from "./elements.ts";

const PREFIX = "pixel-play/";
const unstored = new Map<string, string>();

export function recall(key: string): string | null {
    try {
        return unstored.get(key) ?? localStorage.getItem(PREFIX + key);
    } catch {
        return null;
    }
}

export function remember(key: string, value: string): void {
    try {
        localStorage.setItem(PREFIX + key, value);
        unstored.delete(key);
    } catch {
        unstored.set(key, value);
        byId("no-storage", HTMLElement).hidden = false;
    }
}

/** Calls `onChange` whenever another tab changes or clears what is kept. */
export function watchOtherTabs(onChange: () => void): void {
    addEventListener("storage", onChange);
    // A page that comes back with the Back button was told nothing while it was away.
    addEventListener("pageshow", onChange);
}
