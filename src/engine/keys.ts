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
    export const ALL = 255;
    /** In `changes`, releases are this many bits above presses. */
    export const RELEASE_SHIFT = 8;

    const CHORD_MS = 50;

    //% whenUsed
    export let held = events.on(events.TICK, update);
    /** The presses and releases since the game loop last cleared this. */
    export let changes = 0;
    /** The presses since a ready-made game last cleared this. */
    export let gamePresses = 0;
    /** The keys that steer for player one. With a player two, who has the gamepad, they are just A and B. */
    export let ofPlayerOne = ALL;

    /** The keys that are in contact on this tick. The two readers, where set, add theirs. */
    export let sample = 0;
    export let readPad: (() => void) | undefined;
    export let readTilt: (() => void) | undefined;
    /** The keys that are down on the simulator's panel, and those that have been since the last tick. */
    export let heldOnPanel = 0;
    export let tappedOnPanel = 0;

    let lastSample = 0;
    let lastTwoSamples = 0;
    let chordDueMs = CHORD_MS;

    export function ofPlayer(player: Player): number {
        return player === Player.Two ? DIRECTIONS : ofPlayerOne;
    }

    /** What a set of keys comes to along one axis: -1, 0 or 1. A is left or up, and B is right or down. */
    export function way(mask: number, axis: Axis): number {
        const pair = (mask >> (axis + axis)) | (mask >> Key.A);
        return ((pair >> 1) & 1) - (pair & 1);
    }

    function update(): void {
        sample = board.buttons() << Key.A;
        if (sample !== A_AND_B) chordDueMs = clock.nowMs + CHORD_MS;
        else if (clock.nowMs >= chordDueMs) sample = A_AND_B | FIRE | CHORD;
        if (readPad) readPad();
        if (readTilt) readTilt();
        addPanelKeys();

        // A key is down from its first contact, and up only after three samples without one.
        const down = sample | lastTwoSamples;
        lastTwoSamples = sample | lastSample;
        lastSample = sample;
        const changed = down ^ held;
        const pressed = changed & down;
        gamePresses |= pressed;
        changes = ((changed & held) << RELEASE_SHIFT) | pressed | changes;
        held = down;
    }

    //% shim=TD_NOOP
    function addPanelKeys(): void {
        sample |= heldOnPanel | tappedOnPanel;
        tappedOnPanel = 0;
    }
}
