// The keys and the beeps of a menu.
namespace pixelPlay.choosing {
    /** -1 for A, up or left, and 1 for B, down or right. Some gamepads have buttons for left and right only. */
    export function way(mask: number): number {
        const upOrDown = keys.way(mask, Axis.UpDown);
        return upOrDown === 0 ? keys.way(mask, Axis.LeftRight) : upOrDown;
    }

    export function click(): void {
        sound.play(523, 30, 0);
    }

    /** Tells whether fire is among the presses, and beeps if it is. */
    export function confirms(presses: number): boolean {
        if ((presses & keys.FIRE) === 0) return false;
        sound.play(1046, 60, 0);
        return true;
    }
}
