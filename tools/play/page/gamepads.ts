import type { Control } from "../protocol.ts";
import type { Controls } from "./controls.ts";
import { setText } from "./elements.ts";

// The browser's standard layout: four face buttons, two shoulders, Start and the direction pad.
const CONTROL_OF_BUTTON: Record<number, Control | undefined> = {
    ...{ 0: "fire", 1: "fire", 2: "fire", 3: "fire", 4: "a", 5: "b", 9: "fire" },
    ...{ 12: "up", 13: "down", 14: "left", 15: "right" }
};
const STICK_AXES: Control[][] = [
    ["left", "right"],
    ["up", "down"]
];
const DEAD_ZONE = 0.5;
// In a game for two, A and B are one player's and the directions are the other's.
const ON_SECOND_PAD: Partial<Record<Control, Control>> = { left: "a", up: "a", right: "b", down: "b" };

const NOTES = [
    "Have a gamepad? Connect it and press a button.",
    "Gamepad: the stick or pad steers, a face button fires, and the shoulders are A and B.",
    "Two gamepads: the second steers with A and B, as player 1."
];

function read({ buttons, axes }: Gamepad): Control[] {
    const pressed = buttons.flatMap((button, index) =>
        button.pressed ? (CONTROL_OF_BUTTON[index] ?? []) : []
    );
    const leaning = STICK_AXES.flatMap(([low, high], axis) =>
        Math.abs(axes[axis]) > DEAD_ZONE ? [axes[axis] < 0 ? low : high] : []
    );
    return [...pressed, ...leaning];
}

/** A diagonal counts as up or down alone, since A and B together would fire. */
function asPlayerOne(held: Control[]): Control[] {
    const isUpright = held.includes("up") || held.includes("down");
    return held
        .filter((control) => !(isUpright && (control === "left" || control === "right")))
        .map((control) => ON_SECOND_PAD[control] ?? control);
}

/** Browsers report a gamepad's buttons only when asked, so this asks before every frame. */
export function watchGamepads(controls: Controls): void {
    let knownCount = -1;

    function poll(): void {
        const pads = navigator.getGamepads().filter((pad) => pad !== null);
        const [first = [], second = []] = pads.map(read);
        controls.hold("gamepads", [...first, ...asPlayerOne(second)]);
        if (pads.length !== knownCount) setText("gamepad-note", NOTES[Math.min(pads.length, 2)]);
        knownCount = pads.length;
        if (pads.length > 0) requestAnimationFrame(poll);
    }

    setText("gamepad-note", NOTES[0]);
    addEventListener("gamepadconnected", () => {
        if (knownCount <= 0) poll();
    });
}
