// Samples and debounces the keys. A set of keys is a mask with bit `1 << key` for each.
namespace pixelPlay.keys {
    export const LEFT = 1;
    export const RIGHT = 2;
    export const UP = 4;
    export const DOWN = 8;
    export const A = 16;
    export const B = 32;
    export const FIRE = 64;
    /** Set along with FIRE when A and B together are what fired. */
    export const CHORD = 128;
    export const DIRECTIONS = LEFT | RIGHT | UP | DOWN;
    export const A_AND_B = A | B;
    /** In `changes`, releases are this many bits above presses. */
    export const RELEASE_SHIFT = 8;
    export const PRESSES = 255;

    const CHORD_MS = 50;

    export let held = 0;
    /** The presses and releases of the current tick. */
    export let changes = 0;
    /** While true, A and B steer for player one and the gamepad for player two. */
    export let hasPlayerTwo = false;
    /** Reads the keys that are down on everything but the micro:bit itself. */
    export let readPad: (() => number) | undefined;
    /** The keys that are down on the simulator's panel, and those that have been since the last tick. */
    export let heldOnPanel = 0;
    export let tappedOnPanel = 0;

    let lastSample = -1;
    let sampleBeforeLast = 0;
    let notBothMs = 0;
    let sample = 0;

    export function start(): void {
        clock.onTick(update);
    }

    /** The directions that a set of keys asks of one player. A is left or up along `axis`, and B the opposite. */
    export function steering(mask: number, player: Player, axis: Axis): number {
        const fromButtons = (mask & A_AND_B) >> (axis === Axis.UpDown ? 2 : 4);
        const fromPad = mask & DIRECTIONS;
        if (hasPlayerTwo) return player === Player.Two ? fromPad : fromButtons;
        return fromButtons | fromPad;
    }

    /** What a set of directions comes to along one axis: -1, 0 or 1. */
    export function way(directions: number, axis: Axis): number {
        const pair = directions >> (axis + axis);
        return ((pair >> 1) & 1) - (pair & 1);
    }

    function update(): void {
        sample = board.buttons() << Key.A;
        if (sample !== A_AND_B) notBothMs = clock.nowMs;
        else if (clock.nowMs - notBothMs >= CHORD_MS) sample = A_AND_B | FIRE | CHORD;
        if (readPad) sample |= readPad();
        addPanelKeys();
        // A key that is down at power-on is held, but was never pressed.
        if (lastSample < 0) held = lastSample = sample;

        // A key is down from its first contact, and up only after three samples without one.
        const down = sample | lastSample | sampleBeforeLast;
        sampleBeforeLast = lastSample;
        lastSample = sample;
        const changed = down ^ held;
        changes = (changed & down) | ((changed & held) << RELEASE_SHIFT);
        held = down;
    }

    //% shim=TD_NOOP
    function addPanelKeys(): void {
        sample |= heldOnPanel | tappedOnPanel;
        tappedOnPanel = 0;
    }
}
