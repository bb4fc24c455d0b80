// MakeCode's own blocks, among which children put the kit's. They are what makes things wait.
import type { Signature } from "./api.ts";

/** What docs/limits.md promises on V1. */
export const MOST_V1_WAITING = 5;
/** With an OLED, and more sprites than MOST_SPRITES_IF_ROOMY. */
export const MOST_V1_WAITING_IF_TIGHT = 3;
export const MOST_SPRITES_IF_ROOMY = 24;
export const MOST_V2_WAITING = 20;

const MS = { name: "ms", type: "pause" };
const BODY = { name: "body", type: "() => void" };
const SHORT_TEXT = { name: "text", type: "string", list: { name: "shown", items: ['"7"', '"Hi"'] } };
const BUTTON = { name: "button", type: "number", list: { name: "buttons", items: ["1", "2", "3"] } };
const INTERVAL = { name: "ms", type: "number", list: { name: "intervals", items: ["5", "20"] } };

export const WAITS: Signature[] = [
    { name: "basic.pause", parameters: [MS], returns: "void" },
    { name: "basic.showString", parameters: [SHORT_TEXT, INTERVAL], returns: "void" }
];
const FOREVER: Signature = { name: "basic.forever", parameters: [BODY], returns: "void" };
export const ON_BUTTON: Signature = {
    name: "input.onButtonPressed",
    parameters: [BUTTON, BODY],
    returns: "void"
};
export const CORE_HATS = [FOREVER, ON_BUTTON];
export const CORE_BLOCKS = [...WAITS, ...CORE_HATS];

/** `begun` counts the `forever` loops, and the other bodies that have begun and not ended. */
export function declareWaiting(most: number): string {
    return `let begun = 0
function mayWait() { return begun <= ${most} }
function repeat(body: () => void) {
    if (begun >= ${most}) return
    begun++
    basic.forever(() => { begun--; body(); begun++ })
}`;
}

/** A call, as a statement that never makes one thing too many wait. */
export function withinWaiting(signature: Signature, call: string): string {
    if (signature === FOREVER) return call.replace(FOREVER.name, "repeat");
    return WAITS.includes(signature) ? `if (mayWait()) ${call}` : call;
}
