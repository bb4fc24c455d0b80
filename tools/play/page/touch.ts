import type { Control } from "../protocol.ts";
import type { Controls } from "./controls.ts";

function controlsAt({ clientX, clientY }: PointerEvent): Control[] {
    const button = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-controls]");
    return (button?.dataset.controls?.split(" ") ?? []) as Control[];
}

/** Lets fingers and the mouse hold the buttons in `area`, several at once, and slide from one to the next. */
export function watchTouch(controls: Controls, area: HTMLElement): void {
    const holder = ({ pointerId }: PointerEvent): string => `pointer ${pointerId}`;

    area.addEventListener("pointerdown", (event) => {
        const held = controlsAt(event);
        if (held.length === 0 || event.button !== 0) return;
        // The button must not take the focus, or it would take the space bar too.
        event.preventDefault();
        area.focus({ preventScroll: true });
        area.setPointerCapture(event.pointerId);
        controls.hold(holder(event), held);
    });
    area.addEventListener("pointermove", (event) => {
        if (area.hasPointerCapture(event.pointerId)) controls.hold(holder(event), controlsAt(event));
    });
    area.addEventListener("lostpointercapture", (event) => {
        controls.hold(holder(event), []);
    });
    // A long press would open a menu.
    area.addEventListener("contextmenu", (event) => {
        if (controlsAt(event).length > 0) event.preventDefault();
    });
}
