// A script as an ordinary program. It needs none of the interpreter's lists and deep stacks, so it tells
// whether V1 ran out of RAM because of those or because of the script.
import {
    declareWaiting,
    MOST_SPRITES_IF_ROOMY,
    MOST_V1_WAITING,
    ON_BUTTON,
    withinWaiting
} from "./core-blocks.ts";
import { MOST_CALLS_RUN } from "./interpreter.ts";
import { VARIABLES } from "./lists.ts";
import { writeCall, type Call, type Script } from "./script.ts";
import { BODIES } from "./values.ts";

/** Core passes a number to a button's handler, which would take it for a sprite. */
function statementOf(call: Call): string {
    const text = writeCall(call);
    return call.signature === ON_BUTTON ? text.replace(/handler\d+/, "() => $&()") : text;
}

export function directProgram({ calls }: Script, mostWaiting = MOST_V1_WAITING): string {
    const bodies = Array.from({ length: BODIES }, (_, body) => {
        const statements = calls
            .filter((call) => call.body === body)
            .map((call) => `if (mayCall()) ${withinWaiting(call.signature, statementOf(call))}`);
        return `function handler${body}(sprite?: pixelPlay.Sprite, other?: pixelPlay.Sprite) {
            begun++
            ${statements.join("\n")}
            watchSprites()
            begun--
        }`;
    });
    return `
${VARIABLES.map((name) => `let ${name}: pixelPlay.Sprite = null`).join("\n")}
let callsLeft = ${MOST_CALLS_RUN}
function mayCall() { watchSprites(); return --callsLeft >= 0 }
function watchSprites() { if (pixelPlay.sprites.all.length > ${MOST_SPRITES_IF_ROOMY}) noteTight(0) }
function noteTight(unused: number) { unused = 0 }
${declareWaiting(mostWaiting)}
${bodies.join("\n")}
handler0()`;
}
