// The MakeCode program that runs a script. It tells what happens through `note`, which costs a board no time.
import { API, PAUSE, takesHandler, isHandler, type Parameter, type Signature } from "./api.ts";
import {
    declarePause,
    limitSprites,
    MOST_V1_HANDLERS,
    MOST_V1_PAUSED,
    usesOled,
    usesSprites
} from "./ram-limits.ts";
import { HEADER_ROWS, ROW_BYTES, SCRIPT_BYTES } from "./script.ts";
import { FIRST_HOSTILE_CODE, HOSTILE_NUMBERS, LISTS, SPRITES, ZERO_CODE } from "./values.ts";

/** The bytes that a script replaces in the compiled program. */
export const PLACEHOLDER = Buffer.alloc(SCRIPT_BYTES, "script goes here");

/** A result is noted as 0 or more, and the start of a call as -1 less its index. These are the other notes. */
export const Mark = {
    /** No more calls will be made. */
    settling: -1001,
    /** The game loop had been turning, and has stopped. */
    stuck: -1002,
    /** The bytes of the intended picture follow. */
    picture: -1003,
    done: -1004
};

export const MOST_CALLS_RUN = 1500;
export const PLAY_MS = 2500;
// Enough for the longest handler to end, and for a panel that has been plugged in again to be found.
export const SETTLE_MS = 1500;
const TURN_MS = 17;
const LETTERS = "abcdefg";

function listName(type: string): string {
    return `every${type.replace(".", "")}`;
}

function readArgument(parameter: Parameter, at: number): string {
    if (isHandler(parameter)) return `handlerOf${parameter.type.split(":").length - 1}(${LETTERS[at]})`;
    return LISTS[parameter.type] ? `${listName(parameter.type)}[${LETTERS[at]}]` : `numberOf(${LETTERS[at]})`;
}

function statementFor({ name, parameters, returns }: Signature): string {
    const call = `${name === PAUSE.name ? "pauseIfRoom" : name}(${parameters.map(readArgument).join(", ")})`;
    // A program that fills V1 leaves no flash for scores, so that answer may rightly differ.
    if (returns === "void" || name === "pixelPlay.canSaveScores") return call;
    if (returns === "number") return `noteNumber(${call})`;
    if (returns === "boolean") return `note(${call} ? 1 : 0)`;
    return `everypixelPlaySprite[${LETTERS[parameters.length]}] = ${call}${returns.endsWith("[]") ? "[0]" : ""}`;
}

function declareLists(): string[] {
    return Object.entries(LISTS).map(
        ([type, list]) =>
            `//% whenUsed\nconst ${listName(type)}: ${type}[] = [${list === SPRITES ? "" : String(list)}]`
    );
}

function isForV1(functions: Signature[]): boolean {
    return functions.length < API.length;
}

/** Statements for before each call, which keep a program that is meant for V1 within its RAM. */
function saveRam(functions: Signature[]): string {
    if (!isForV1(functions)) return "";
    const hatFlags = Buffer.from(functions.map((one) => Number(takesHandler(one))));
    const limitHandlers = `if (hex\`${hatFlags.toString("hex")}\`[byteAt(at)] === 1) if (++handlers > ${MOST_V1_HANDLERS}) continue`;
    return `${limitHandlers}\n${limitSprites(functions)}`;
}

export function interpreterFor(functions: Signature[]): string {
    const [hasSprites, hasOled] = [usesSprites(functions), usesOled(functions)];
    const noteSprites = `
        let digest = 0
        pixelPlay.sprites.each((one: pixelPlay.Sprite) => {
            digest = ((digest << 3) + digest + (one.x.cell << 7) + one.y.cell) & 0xffffff
        })
        note(digest)`;
    // An address that no panel has keeps the game from changing the panel before it is looked at.
    const notePicture = `
        pixelOled.ssd1306.choose(pixelOled.Chip.Detect, 1 as number, -1)
        pixelOled.ssd1306.disconnect()
        note(${Mark.picture})
        for (let at = 0; at < 1024; at++) note(pixelOled.display.pixels[at])`;
    return `
const script = hex\`${PLACEHOLDER.toString("hex")}\`
const hostile: number[] = [${String(HOSTILE_NUMBERS)}]
${declareLists().join("\n")}
let callsLeft = ${MOST_CALLS_RUN}
let turns = 0
let handlers = 0

//% shim=TD_NOOP
function tell(value: number) { serial.writeString(value + "\\n") }
function note(value: number) { tell(value) }
function noteNumber(value: number) { note(value === (value | 0) ? value & 0x3fffffff : Math.round(value * 1000) & 0x3fffffff) }
function numberOf(code: number) { return code < ${FIRST_HOSTILE_CODE} ? code - ${ZERO_CODE} : hostile[code - ${FIRST_HOSTILE_CODE}] }
function handlerOf0(body: number) { return body === 0 ? null : () => run(body, null, null) }
function handlerOf1(body: number) { return body === 0 ? null : (sprite: pixelPlay.Sprite) => run(body, sprite, null) }
function handlerOf2(body: number) {
    return body === 0 ? null : (sprite: pixelPlay.Sprite, other: pixelPlay.Sprite) => run(body, sprite, other)
}
${declarePause(isForV1(functions) ? MOST_V1_PAUSED : -1)}
function byteAt(at: number) { return script[at] }

function call(which: number, ${Array.from(LETTERS, (letter) => `${letter}: number`).join(", ")}) {
    ${functions.map((one, index) => `if (which === ${index}) ${statementFor(one)}`).join("\n    ")}
}

function run(body: number, sprite: pixelPlay.Sprite, other: pixelPlay.Sprite) {
    for (let row = byteAt(${ROW_BYTES} + body); row < byteAt(${ROW_BYTES + 1} + body); row++) {
        if (callsLeft === 0) return
        callsLeft--
        const at = row * ${ROW_BYTES}
        ${saveRam(functions)}
        everypixelPlaySprite[${SPRITES.indexOf("sprite")}] = sprite
        everypixelPlaySprite[${SPRITES.indexOf("other")}] = other
        note(${HEADER_ROWS - 1} - row)
        call(byteAt(at), ${Array.from(LETTERS, (_, index) => `byteAt(at + ${index + 1})`).join(", ")})
    }
    if (callsLeft === 0) return
    if (byteAt(0) === 0) return
    ${hasSprites ? noteSprites : ""}
    ${hasOled ? "note(pixelOled.display.pixels.hash(24))" : ""}
}

if (byteAt(0) === 1) {
    pixelPlay.events.on(pixelPlay.events.TICK, () => {
        pixelPlay.loop.seenMs = pixelPlay.clock.nowMs - ${TURN_MS}
        // A pad that is not really there may seem to press keys.
        pixelPlay.keys.held = pixelPlay.keys.changes = 0
    })
}
pixelPlay.events.on(pixelPlay.events.TURN, () => {
    turns++
    // Nobody presses a key in lockstep, so a round that is over is played again at once.
    if (byteAt(0) === 1) if (pixelPlay.rounds.hasNewGame) if (pixelPlay.rounds.phase === pixelPlay.rounds.Phase.Over)
        pixelPlay.rounds.phase = pixelPlay.rounds.Phase.Ready
})
run(0, null, null)
while (callsLeft > 0) {
    basic.pause(50)
    if (control.millis() > ${PLAY_MS}) callsLeft = 0
}
note(${Mark.settling})
const turnsBefore = turns
basic.pause(${SETTLE_MS})
// A board that is behind with its steps may need longer for one turn.
for (let waits = 0; waits < 20; waits++) if (turns === turnsBefore) if (turns > 0) basic.pause(100)
if (turns === turnsBefore) if (turns > 0) note(${Mark.stuck})
${hasOled ? notePicture : ""}
note(${Mark.done})
`;
}
