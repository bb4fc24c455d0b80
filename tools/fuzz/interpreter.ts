// The MakeCode program that runs a script. It tells what happens through `note`, which costs a board no time.
import { isHandler, needsV2, usesOled, type Parameter, type Signature } from "./api.ts";
import { declareWaiting, MOST_V1_WAITING, MOST_V2_WAITING, withinWaiting } from "./core-blocks.ts";
import { SPRITES } from "./lists.ts";
import { refereeFor } from "./referee.ts";
import { HEADER_ROWS, ROW_BYTES, SCRIPT_BYTES } from "./script.ts";
import { FIRST_HOSTILE_CODE, HOSTILE_NUMBERS, ZERO_CODE } from "./values.ts";

/** The bytes that a script replaces in the compiled program. */
export const PLACEHOLDER = Buffer.alloc(SCRIPT_BYTES, "script goes here");
export const MOST_CALLS_RUN = 1500;
const LETTERS = "abcdefghi";

const NOTE_SPRITES = `
    let digest = 0
    pixelPlay.sprites.each((one: pixelPlay.Sprite) => {
        digest = ((digest << 3) + digest + (one.x.cell << 7) + one.y.cell) & 0xffffff
    })
    note(digest)`;

function readArgument(parameter: Parameter, at: number): string {
    if (isHandler(parameter)) return `handlerOf${parameter.type.split(":").length - 1}(${LETTERS[at]})`;
    return parameter.list ? `${parameter.list.name}List[${LETTERS[at]}]` : `numberOf(${LETTERS[at]})`;
}

function statementFor(signature: Signature): string {
    const { name, parameters, returns } = signature;
    const call = `${name}(${parameters.map(readArgument).join(", ")})`;
    if (returns === "boolean" && name !== "pixelPlay.canSaveScores") return `note(${call} ? 1 : 0)`;
    if (returns === "number") return `noteNumber(${call})`;
    // A program that fills V1 leaves no flash for scores, so that answer may rightly differ.
    if (!returns.includes("Sprite")) return withinWaiting(signature, call);
    return `spritesList[${LETTERS[parameters.length]}] = ${call}${returns.endsWith("[]") ? "[0]" : ""}`;
}

function declareLists(functions: Signature[]): string {
    const declarations = functions
        .flatMap(({ parameters }) => parameters)
        .flatMap(({ type, list }) =>
            list && list !== SPRITES ? [`const ${list.name}List: ${type}[] = [${String(list.items)}]`] : []
        );
    return [...new Set(declarations)].join("\n");
}

export function interpreterFor(functions: Signature[]): string {
    const hasSprites = functions.some(({ name }) => name === "pixelPlay.createSprite");
    const hasOled = usesOled(functions);
    const codes = LETTERS.slice(0, Math.max(...functions.map(({ parameters }) => parameters.length)) + 1);
    return `
const script = hex\`${PLACEHOLDER.toString("hex")}\`
const isLockstep = byteAt(0) === 1
const hostile: number[] = [${String(HOSTILE_NUMBERS)}]
const spritesList: pixelPlay.Sprite[] = []
${declareLists(functions)}
let callsLeft = ${MOST_CALLS_RUN}

//% shim=TD_NOOP
function tell(value: number) { serial.writeString(value + "\\n") }
function note(value: number) { tell(value); value = 0 }
function noteNumber(value: number) { note(value === (value | 0) ? value & 0x3fffffff : Math.round(value * 1000) & 0x3fffffff) }
function numberOf(code: number) { return code < ${FIRST_HOSTILE_CODE} ? code - ${ZERO_CODE} : hostile[code - ${FIRST_HOSTILE_CODE}] }
function handlerOf0(body: number) { return body === 0 ? null : () => run(body, null, null) }
function handlerOf1(body: number) { return body === 0 ? null : (sprite: pixelPlay.Sprite) => run(body, sprite, null) }
function handlerOf2(body: number) {
    return body === 0 ? null : (sprite: pixelPlay.Sprite, other: pixelPlay.Sprite) => run(body, sprite, other)
}
${declareWaiting(functions.some(needsV2) ? MOST_V2_WAITING : MOST_V1_WAITING)}
function byteAt(at: number) { return script[at] }

function call(which: number, ${Array.from(codes, (letter) => `${letter}: number`).join(", ")}) {
    ${functions.map((one, index) => `if (which === ${index}) ${statementFor(one)}`).join("\n    ")}
}

function run(body: number, sprite: pixelPlay.Sprite, other: pixelPlay.Sprite) {
    begun++
    for (let row = byteAt(${ROW_BYTES} + body); row < byteAt(${ROW_BYTES + 1} + body); row++) {
        if (callsLeft === 0) break
        callsLeft--
        const at = row * ${ROW_BYTES}
        spritesList[${SPRITES.items.indexOf("sprite")}] = sprite
        spritesList[${SPRITES.items.indexOf("other")}] = other
        note(${HEADER_ROWS - 1} - row)
        call(byteAt(at), ${Array.from(codes, (_, index) => `byteAt(at + ${index + 1})`).join(", ")})
    }
    begun--
    if (callsLeft === 0) return
    if (!isLockstep) return
    ${hasSprites ? NOTE_SPRITES : ""}
    ${hasOled ? "note(pixelOled.display.pixels.hash(24))" : ""}
}
${refereeFor(hasOled)}
run(0, null, null)
`;
}
