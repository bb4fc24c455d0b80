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
    //% whenUsed
    const pinOf = [0, 0];
    //% whenUsed
    const levelOf = [NONE, NONE];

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
        if (pinOf[player] === 0) return NONE;
        let reading = pins.analogReadPin(pinOf[player]);
        // The Bit:Commander's own dial reaches only about 850.
        if (gamepads.current === Gamepad.BitCommander)
            if (pinOf[player] === AnalogPin.P0) reading += reading >> 2;
        const before = levelOf[player];
        if (before !== NONE) levelOf[player] = Math.clamp(reading - PLAY, reading + PLAY, before);
        else if (reading > 0) levelOf[player] = reading;
        // The simulator's pins read 0 until they are dragged, but on a board 0 is the end of the dial.
        else if (board.isV1 || board.isV2) levelOf[player] = 0;
        return levelOf[player];
    }
}
