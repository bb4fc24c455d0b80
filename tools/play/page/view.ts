// What the visitor can see.
import { byId } from "./elements.ts";

/** Whether its middle is in the window. */
function isInView(element: Element): boolean {
    const { top, bottom } = element.getBoundingClientRect();
    const middle = (top + bottom) / 2;
    return middle >= 0 && middle <= innerHeight;
}

export function isGameInView(): boolean {
    return !document.hidden && isInView(byId("screens", HTMLElement));
}

/** A list or link that has been scrolled out of sight must not act on keys that are meant for the game. */
export function takeFocusFromHiddenControl(): void {
    const focused = document.activeElement;
    if (focused && focused !== document.body && isGameInView() && !isInView(focused))
        byId("stage", HTMLElement).focus({ preventScroll: true });
}

/** Calls `onChange` whenever the game may have come into view or left it. */
export function watchView(onChange: () => void): void {
    for (const event of ["scroll", "resize", "visibilitychange"]) addEventListener(event, onChange);
    addEventListener("scroll", takeFocusFromHiddenControl);
}
