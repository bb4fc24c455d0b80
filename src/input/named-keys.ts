// Lets a game written for a gamepad's direction keys be played on a bare micro:bit.
namespace pixelPlay.namedKeys {
    // Presses and releases.
    const A_AND_B_CHANGES = keys.A_AND_B * 0x101;

    let named = 0;

    /** Notes that a block asks about a key, and returns the key's mask. */
    export function name(key: Key): number {
        const mask = 1 << (key & 7);
        named |= mask;
        return mask;
    }

    /** A and B also count as left and right, or else up and down, unless the program has its own use for them. */
    export function widen(mask: number): number {
        if ((named & keys.A_AND_B) !== 0) return mask;
        return mask | ((mask & A_AND_B_CHANGES) >> ((named & (keys.LEFT | keys.RIGHT)) !== 0 ? 4 : 2));
    }
}
