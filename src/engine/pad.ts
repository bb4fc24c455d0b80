// Buttons, sticks and tilt as sources of keys.
namespace pixelPlay.pad {
    /** Returns the mask of keys that are down. */
    export type Source = () => number;

    export const STICK_CENTRE = 512;
    // A stick presses its key beyond the first distance from rest, and releases it within the second.
    const PRESS_DISTANCE = 170;
    const RELEASE_DISTANCE = 130;
    // An analog pin with nothing on it reads less than this on a board, and 0 in the simulator.
    const FLOATING_LEVEL = 350;

    /** The directions that are exchanged with their opposites. */
    export let swapped = 0;

    //% whenUsed
    let sources: Source[] = [];
    //% whenUsed
    let sourceIds: number[] = [];

    /** Adds a source, or replaces the one with the same id, which for a pin is the pin. */
    export function connect(id: number, source: Source): void {
        if (sourceIds.indexOf(id) < 0) sourceIds.push(id);
        sources[sourceIds.indexOf(id)] = source;
        keys.readPad = read;
        keys.start();
    }

    export function disconnectAll(): void {
        sources = [];
        sourceIds = [];
    }

    export function addButton(pin: number, keyMask: number, pull: Pull): void {
        const pressedLevel: number = pull;
        sound.avoidPin(pin);
        pins.setPull(pin, pull === Pull.Up ? PinPullMode.PullUp : PinPullMode.PullDown);
        connect(pin, () => {
            if (pins.digitalReadPin(pin) !== pressedLevel) return 0;
            releaseClickedPin(pin, pull);
            return keyMask;
        });
    }

    /** One axis of a stick. It is ignored until it has read more than an unconnected pin does. */
    export function addStick(pin: number, lowKey: number, highKey: number, centre: number): void {
        sound.avoidPin(pin);
        let isPresent = false;
        let down = 0;
        // Half way to the first reading suits a stick that rests off centre, and one that is being touched.
        const offset = pins.analogReadPin(pin) - centre;
        const rest = Math.abs(offset) < PRESS_DISTANCE ? centre + (offset >> 1) : centre;
        const presentLevel = board.choose(FLOATING_LEVEL, FLOATING_LEVEL, 1);
        connect(pin, () => {
            const level = pins.analogReadPin(pin);
            if (level >= presentLevel) isPresent = true;
            if (isPresent) down = lean(level - rest, down, lowKey, highKey);
            return down;
        });
    }

    /** The key that a distance from rest holds down, given the one that was down before. */
    export function lean(distance: number, down: number, lowKey: number, highKey: number): number {
        const key = distance < 0 ? lowKey : highKey;
        return Math.abs(distance) > (key === down ? RELEASE_DISTANCE : PRESS_DISTANCE) ? key : 0;
    }

    function read(): number {
        let down = 0;
        for (let i = sources.length - 1; i >= 0; i--) down |= sources[i]();
        const moving = down & swapped;
        if (moving === 0) return down;
        const opposites =
            ((moving & (keys.LEFT | keys.UP)) << 1) | ((moving & (keys.RIGHT | keys.DOWN)) >> 1);
        return (down ^ moving) | opposites;
    }

    // In the editor's simulator a clicked pin reads low until its pull is set again.
    //% shim=TD_NOOP
    function releaseClickedPin(pin: number, pull: Pull): void {
        if (pull === Pull.Up) pins.setPull(pin, PinPullMode.PullUp);
    }
}
