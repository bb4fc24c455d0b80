// A dial for each player, which sets a position directly.
namespace pixelPlay.dials {
    /** The level of a player who has no dial, or whose dial in the simulator has not been turned. */
    export const NONE = -1;
    // A reading must move this far before the level follows it, so noise moves nothing.
    const PLAY = 12;
    const LOWEST = PLAY + 4;
    const RANGE = 1023 - 2 * LOWEST;

    /** Reads a player's dial. It is unset until there is one. */
    let read: ((player: Player) => number) | undefined;
    // For each player. Both are unset at first.
    //% whenUsed
    const pinOf: (number | undefined)[] = [];
    //% whenUsed
    const levelOf: number[] = [];

    export function connect(pin: number, player: Player): void {
        pinOf[player] = pin;
        read = follow;
    }

    /** Changes only when the dial is turned. */
    export function level(player: Player): number {
        return read ? read(player) : NONE;
    }

    /** Spreads the levels evenly over the positions from 0 to `last`. */
    export function position(dialLevel: number, last: number): number {
        return Math.clamp(0, last, Math.idiv((dialLevel - LOWEST) * (last + 1), RANGE));
    }

    function follow(player: Player): number {
        const pin = pinOf[player];
        if (pin === undefined) return NONE;
        let reading = pins.analogReadPin(pin);
        // The Bit:Commander's own dial reaches only about 850.
        if (gamepads.current === Gamepad.BitCommander)
            if (pin === AnalogPin.P0) reading = (reading >> 2) + reading;
        let steady = levelOf[player];
        if (steady > NONE) steady = Math.clamp(reading - PLAY, reading + PLAY, steady);
        else steady = firstLevel(reading);
        levelOf[player] = steady;
        return steady;
    }

    // A board takes the reading as it is. The simulator's pins read 0 until they are dragged.
    //% shim=TD_ID
    function firstLevel(reading: number): number {
        return reading > 0 ? reading : NONE;
    }
}
