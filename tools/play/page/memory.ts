// What outlasts a reload. A browser may refuse to store anything, and the games must still play.
import type { Store } from "../protocol.ts";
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

/** Damaged scores count as none, as they do in flash. */
export function recallScores(game: string): Store {
    try {
        const entries = Object.entries(JSON.parse(recall(`scores/${game}`) ?? "{}") as Store);
        return Object.fromEntries(entries.map(([key, value]) => [key, btoa(atob(value))]));
    } catch {
        return {};
    }
}

export function rememberScores(game: string, store: Store): void {
    remember(`scores/${game}`, JSON.stringify(store));
}
