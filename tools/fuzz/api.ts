// The functions that random programs call. They come from the compiler, so a new block joins by itself.
import { kitApi } from "../build/convert.ts";
import type { Dice } from "./dice.ts";

export interface Parameter {
    name: string;
    type: string;
    /** The values of an enum's members. */
    members?: number[];
}

export interface Signature {
    name: string;
    parameters: Parameter[];
    returns: string;
}

const EDGE_PINS = Array.from({ length: 17 }, (_, pin) => 100 + pin);
/** The other enums count from 0. */
const SPECIAL_ENUMS: Record<string, number[] | undefined> = {
    DigitalPin: EDGE_PINS,
    AnalogPin: EDGE_PINS.slice(0, 5),
    "pixelOled.Address": [0, 0x3c, 0x3d]
};
const SPRITE_CORE = ["createSprite", "onNewGame", "onTouch", "every"].map((name) => `pixelPlay.${name}`);

const symbols = Object.values((await kitApi()).symbols);

function parameterOf({ name, type, isEnum }: pxtc.ParameterDesc): Parameter {
    if (!isEnum) return { name, type };
    const members = symbols.filter(({ namespace }) => namespace === type);
    return { name, type, members: SPECIAL_ENUMS[type] ?? members.map((_, value) => value) };
}

export const PAUSE: Signature = {
    name: "basic.pause",
    parameters: [{ name: "ms", type: "pause" }],
    returns: "void"
};

export const API: Signature[] = symbols
    .filter(({ attributes }) => attributes.blockId)
    .map(({ namespace, name, parameters, retType }) => ({
        name: `${namespace}.${name}`,
        parameters: parameters.map(parameterOf),
        returns: retType
    }));

export function isReadyMade({ name }: Signature): boolean {
    return name.startsWith("pixelPlay.play") && name !== "pixelPlay.playSound";
}

export function isDrawing({ name }: Signature): boolean {
    return name.startsWith("pixelOled.");
}

export function isOledBlock({ name }: Signature): boolean {
    return name === "pixelPlay.useOled";
}

export function isHandler({ type }: Parameter): boolean {
    return type.includes("=>");
}

export function takesHandler({ parameters }: Signature): boolean {
    return parameters.some(isHandler);
}

/**
 * Programs take turns at being of five kinds. The first has the whole API, and so is too big for V1.
 * The others are a part of it, with the functions that matter least to that kind at the end.
 */
export function functionsOfProgram(number: number, dice: Dice): Signature[] {
    const core = API.filter(({ name }) => SPRITE_CORE.includes(name));
    const blocks = API.filter((one) => !isReadyMade(one) && !core.includes(one));
    const ledBlocks = blocks.filter((one) => !isDrawing(one) && !isOledBlock(one));
    const kinds = [
        () => API,
        () => [...core, ...dice.several(ledBlocks, 20)],
        () => [...core, ...API.filter(isOledBlock), ...dice.several(ledBlocks, 4)],
        () => [...dice.several(API.filter(isDrawing), Infinity), ...dice.several(ledBlocks, 4)],
        () => [dice.pick(API.filter(isReadyMade)), ...dice.several(blocks, 6)]
    ];
    return kinds[number % kinds.length]();
}
