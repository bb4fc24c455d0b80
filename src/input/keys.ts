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
    const CHORDED = A_AND_B | FIRE | CHORD;

    // Using any of the next three starts the sampling.
    //% whenUsed
    export let held = events.on(events.TICK, update);
    /** The presses and releases since the game loop last cleared this. */
    //% whenUsed
    export let changes = held;
    /** The presses since a ready-made game last cleared this. */
    //% whenUsed
    export let gamePresses = events.on(events.TICK, collectGamePresses);
    /** The keys that steer for player one. With a player two, who has the gamepad, they are just A and B. */
    export let ofPlayerOne = ALL;

    /** The keys that are in contact on this tick. Files before this one add theirs, as earlier TICK listeners. */
    export let sample: number;
    /** The keys that are down on the simulator's panel, and those that have been since the last tick. */
    export let heldOnPanel = 0;
    export let tappedOnPanel = 0;

    // A mask that has no value yet counts as 0, and giving it one would cost 8 bytes.
    let lastSample: number;
    let lastTwoSamples: number;
    let heldBefore: number;
    let chordDueMs: number;

    /** What a set of keys comes to along one axis: -1, 0 or 1. A is left or up, and B is right or down. */
    export function way(mask: number, axis: Axis): number {
        const buttons = mask >> Key.A;
        const pair = (mask >> (axis + axis)) | buttons;
        const back = pair & 1;
        return ((pair >> 1) & 1) - back;
    }

    function update(): void {
        let contacts = board.buttons() << Key.A;
        if (contacts !== A_AND_B) chordDueMs = clock.nowMs + CHORD_MS;
        else if (clock.nowMs >= chordDueMs) contacts = CHORDED;
        addPanelKeys();
        contacts |= sample;
        sample = 0;

        // A key is down from its first contact, and up only after three samples without one.
        const down = contacts | lastTwoSamples;
        lastTwoSamples = contacts | lastSample;
        lastSample = contacts;
        const changed = down ^ held;
        const pressed = changed & down;
        changes = ((changed & held) << RELEASE_SHIFT) | pressed | changes;
        held = down;
    }

    function collectGamePresses(): void {
        gamePresses = ((held ^ heldBefore) & held) | gamePresses;
        heldBefore = held;
    }

    //% shim=TD_NOOP
    function addPanelKeys(): void {
        sample |= heldOnPanel | tappedOnPanel;
        tappedOnPanel = 0;
    }
}
