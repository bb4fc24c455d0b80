import type { Control } from "../protocol.ts";
import type { Controls } from "./controls.ts";

// By a key's place, not its letter. A is left or up and B is right or down, so W, A, S and D steer.
const CONTROL_OF_KEY: Record<string, Control | undefined> = {
    ArrowLeft: "left",
    ArrowRight: "right",
    ArrowUp: "up",
    ArrowDown: "down",
    Space: "fire",
    Enter: "fire",
    NumpadEnter: "fire",
    KeyW: "a",
    KeyA: "a",
    KeyS: "b",
    KeyD: "b",
    KeyB: "b"
};

/** Shortcuts belong to the browser, and keys outside the game's part of the page to whatever has the focus. */
function isForGame({ ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
    if (ctrlKey || metaKey || altKey) return false;
    return target === document.body || (target instanceof Element && target.closest("#play") !== null);
}

export function watchKeyboard(controls: Controls, toggleSound: () => void): void {
    addEventListener("keydown", (event) => {
        if (!isForGame(event)) return;
        if (event.key.toLowerCase() === "m" && !event.repeat) toggleSound();
        const control = CONTROL_OF_KEY[event.code];
        if (control === undefined) return;
        if (control === "fire" && (event.target as Element).matches("a, button")) return;
        event.preventDefault();
        // The Enter that chose a game may still be repeating.
        if (!(event.repeat && control === "fire")) controls.hold(event.code, [control]);
    });
    addEventListener("keyup", ({ code, key }) => {
        controls.hold(code, []);
        // macOS reports no release of any other key while Command is down.
        if (key === "Meta") controls.releaseAll();
    });
}
