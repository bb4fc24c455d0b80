// For games that need more than left and right. Build the game for this gamepad, whose keys are all plain buttons.
import { tap, type Button, type Machine, type Script } from "./machine.ts";

/** A member of `pixelPlay.Gamepad`. */
export const PAD = "KitronikGame";

const PINS = { left: "P12", right: "P13", up: "P8", down: "P14", fire: "P15" } satisfies Record<
    string,
    Button
>;

export type PadKey = keyof typeof PINS;

/** Holds these keys, and lets go of the others. */
export function holdKeys(machine: Machine, ...keys: PadKey[]): void {
    for (const [key, pin] of Object.entries(PINS)) {
        if (keys.includes(key as PadKey)) machine.hold(pin);
        else machine.release(pin);
    }
}

export function tapKeys(machine: Machine, ...keys: PadKey[]): Script {
    return tap(machine, ...keys.map((key) => PINS[key]));
}
