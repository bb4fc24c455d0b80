import type { Control } from "../protocol.ts";
import type { Controls } from "./controls.ts";
import { isGameInView, takeFocusFromHiddenControl } from "./view.ts";

// By a key's place, not its letter.
const CONTROL_OF_KEY: Record<string, Control | undefined> = {
    ArrowLeft: "left",
    ArrowRight: "right",
    ArrowUp: "up",
    ArrowDown: "down",
    Space: "fire",
    Enter: "fire",
    NumpadEnter: "fire",
    KeyB: "b"
};
const DIRECTION_OF_KEY: Record<string, Control | undefined> = {
    KeyW: "up",
    KeyA: "left",
    KeyS: "down",
    KeyD: "right"
};
/** The Enter or the extra letters that follow typed initials still count as typing for this long. */
const TYPING_MS = 1500;

export interface Listener {
    needsDirections: () => boolean;
    asksForInitials: () => boolean;
    /** @param key a capital letter, "Enter" or "Backspace" */
    type: (key: string) => void;
    toggleSound: () => void;
}

/** Shortcuts belong to the browser, and other keys to a control outside the game while it can be seen. */
function isForGame({ ctrlKey, metaKey, altKey, key, code }: KeyboardEvent): boolean {
    if (ctrlKey || metaKey || altKey || key === "Tab" || key === "Shift" || !isGameInView()) return false;
    takeFocusFromHiddenControl();
    const focused = document.activeElement ?? document.body;
    if (focused.matches("a, button") && CONTROL_OF_KEY[code] === "fire") return false;
    return focused === document.body || focused.closest("#play") !== null;
}

function typedKey({ key, code }: KeyboardEvent): string | undefined {
    if (CONTROL_OF_KEY[code] === "fire") return "Enter";
    if (key === "Backspace") return key;
    return /^[a-z]$/i.test(key) ? key.toUpperCase() : undefined;
}

export function watchKeyboard(controls: Controls, listener: Listener): void {
    /** The keys among W, A, S and D that are down, the latest last. */
    let letters: string[] = [];
    let typedAtMs = -Infinity;

    /** A is left or up, and B is right or down. The latest key alone counts, as both together would fire. */
    function steer(held: string[]): void {
        letters = held;
        const directions = held.flatMap((code) => DIRECTION_OF_KEY[code] ?? []);
        const buttons = directions.map((way) => (way === "left" || way === "up" ? "a" : "b"));
        controls.hold("letters", listener.needsDirections() ? directions : buttons.slice(-1));
    }

    function types(event: KeyboardEvent): boolean {
        const key = typedKey(event);
        const isTyping = event.timeStamp - typedAtMs < TYPING_MS;
        if (key === undefined || !(isTyping || (listener.asksForInitials() && key !== "Enter"))) return false;
        if (event.repeat) return true;
        if (listener.asksForInitials()) typedAtMs = event.timeStamp;
        listener.type(key);
        return true;
    }

    function plays({ code, repeat }: KeyboardEvent): boolean {
        const control = CONTROL_OF_KEY[code];
        if (code in DIRECTION_OF_KEY) {
            if (!letters.includes(code)) steer([...letters, code]);
            return true;
        }
        // The Enter that chose a game may still be repeating.
        if (control && !(repeat && control === "fire")) controls.hold(code, [control]);
        return control !== undefined;
    }

    addEventListener("keydown", (event) => {
        if (!isForGame(event)) return;
        if (types(event) || plays(event)) event.preventDefault();
        else if (event.key.toLowerCase() === "m" && !event.repeat) listener.toggleSound();
    });
    addEventListener("keyup", ({ code, key }) => {
        // macOS reports no release of any other key while Command is down.
        if (key === "Meta") controls.releaseAll();
        controls.hold(code, []);
        steer(key === "Meta" ? [] : letters.filter((held) => held !== code));
    });
    addEventListener("blur", () => {
        steer([]);
    });
}
