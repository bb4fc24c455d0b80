// Reads the keys. A set of keys is a mask with bit `1 << key` for each.
namespace selfTest.presses {
    export const A = 1 << pixelPlay.Key.A;
    export const B = 1 << pixelPlay.Key.B;
    const POLL_MS = 10;

    export let held = 0;

    /** Waits a moment, and gives the keys that have gone down since the last call. */
    export function poll(): number {
        const before = held;
        basic.pause(POLL_MS);
        held = 0;
        // From Fire downwards: until a program has asked about A or B, they stand in for directions.
        for (let key = pixelPlay.Key.Fire; key >= 0; key--) if (pixelPlay.isHeld(key)) held |= 1 << key;
        return (before ^ held) & held;
    }

    /** Waits for a fresh press of one of the keys, so that a key that is stuck down answers nothing. */
    export function next(wanted: number): number {
        poll();
        let pressed = 0;
        while (pressed === 0) pressed = poll() & wanted;
        return pressed;
    }
}
