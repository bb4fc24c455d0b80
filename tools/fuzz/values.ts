// The arguments of a random program. Each is stored as one byte, which picks from a list that suits its type.
import { isHandler, type Parameter } from "./api.ts";
import type { Dice } from "./dice.ts";
import { TEXTS } from "./lists.ts";

/** Codes below this are whole numbers, from -ZERO_CODE up. The rest pick from HOSTILE_NUMBERS. */
export const FIRST_HOSTILE_CODE = 200;
export const ZERO_CODE = 40;

export const HOSTILE_NUMBERS = [
    ...["NaN", "Infinity", "-Infinity", "undefined", "null", "1e300", "-1e300", "1e-9"],
    ...["0.5", "-0.5", "2.5", "-1.5", "3.3", "256", "300", "-300", "1000", "-1000", "65536"],
    ...["1073741823", "-1073741824", "1073741824", "2147483648", "4294967297"]
];

/** Body 0 is "on start". As a handler, it stands for an empty variable. */
export const BODIES = 7;

/** What one script is fond of. Scripts that differ in this reach more than scripts that all do everything. */
export interface Taste {
    hostilePercent: number;
    mostNumber: number;
    /** Few kinds make for many touches. */
    kinds: number[];
    isLockstep: boolean;
}

export function drawArgument(parameter: Parameter, taste: Taste, dice: Dice): number {
    const { name, type, members, list } = parameter;
    if (list) return dice.between(0, list.items.length - (list === TEXTS && taste.isLockstep ? 2 : 1));
    // An empty "body" would crash MakeCode's own blocks.
    if (isHandler(parameter)) return name !== "body" && dice.chance(3) ? 0 : dice.between(1, BODIES - 1);
    if (type === "pause") return ZERO_CODE + dice.pick([0, 1, 20, 50, 150]);
    if (!members && type !== "number") throw new Error(`Random programs have no values of type ${type}.`);
    if (dice.chance(members ? taste.hostilePercent / 5 : taste.hostilePercent))
        return dice.between(
            dice.chance(80) ? FIRST_HOSTILE_CODE : 0,
            FIRST_HOSTILE_CODE + HOSTILE_NUMBERS.length - 1
        );
    if (type === "pixelPlay.Kind") return ZERO_CODE + dice.pick(taste.kinds);
    if (members) return ZERO_CODE + dice.pick(members);
    if (dice.chance(15)) return ZERO_CODE - dice.between(1, 8);
    return ZERO_CODE + dice.between(0, dice.chance(50) ? 5 : taste.mostNumber);
}

/** An argument as it would be written in a program. */
export function writeArgument(parameter: Parameter, code: number): string {
    if (isHandler(parameter)) return code === 0 ? "null" : `handler${code}`;
    if (parameter.list) return parameter.list.items[code];
    return code < FIRST_HOSTILE_CODE ? String(code - ZERO_CODE) : HOSTILE_NUMBERS[code - FIRST_HOSTILE_CODE];
}
