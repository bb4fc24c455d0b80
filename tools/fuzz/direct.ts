// A script as an ordinary program. It needs none of the interpreter's fiber, lists and deep stacks, so it
// tells whether V1 ran out of RAM because of those or because of the script.
import { PAUSE, takesHandler, type Signature } from "./api.ts";
import { MOST_CALLS_RUN } from "./interpreter.ts";
import { declarePause, limitSprites, MOST_V1_HANDLERS, MOST_V1_PAUSED } from "./ram-limits.ts";
import { writeCall, type Call, type Script } from "./script.ts";
import { BODIES, VARIABLES } from "./values.ts";

function guarded(call: Call): string {
    const statement = writeCall(call).replace(PAUSE.name, "pauseIfRoom");
    return `if (mayCall(${Number(takesHandler(call.signature))})) ${statement}`;
}

/** It keeps to the interpreter's limits for V1. */
export function directProgram({ calls }: Script, functions: Signature[]): string {
    const bodies = Array.from({ length: BODIES }, (_, body) => {
        const statements = calls.filter((call) => call.body === body).map(guarded);
        return `function handler${body}(sprite?: pixelPlay.Sprite, other?: pixelPlay.Sprite) {
            ${statements.join("\n")}
        }`;
    });
    return `
${VARIABLES.map((name) => `let ${name}: pixelPlay.Sprite = null`).join("\n")}
let callsLeft = ${MOST_CALLS_RUN}
let handlers = 0
${declarePause(MOST_V1_PAUSED)}
function mayCall(newHandlers: number) {
    if (--callsLeft < 0) return false
    handlers += newHandlers
    if (newHandlers > 0) if (handlers > ${MOST_V1_HANDLERS}) return false
    ${limitSprites(functions)}
    return true
}
${bodies.join("\n")}
handler0()`;
}
