// Samples and debounces the keys. A set of keys is a mask with bit `1 << key` for each.
namespace pixelPlay.keys {
    export const LEFT = 1;
    export const RIGHT = 2;
    export const UP = 4;
    export const DOWN = 8;
    export const A = 16;
    export const B = 32;
    export const FIRE = 64;
    /** Set along with FIRE when A and B together fired. Whatever its halves have moved should go back. */
    export const CHORD = 128;
    export const DIRECTIONS = LEFT | RIGHT | UP | DOWN;
    export const A_AND_B = A | B;
    export const ALL = 255;
    /** In a set of changes, releases are this many bits above presses. */
    export const RELEASE_SHIFT = 8;

    /** A and B fire once both have been down for this long. */
    const CHORD_MS = 50;
    const FIRE_BY_CHORD = FIRE | CHORD;
    const BUTTONS = A_AND_B | CHORD;

    //% whenUsed
    export const part = events.on(events.TICK, update);

    export let held = 0;
    /** The presses and releases since they were last taken. */
    export let changes = 0;

    let ofPlayerOne = ALL;
    // A mask that has no value yet counts as 0, and giving it one would cost 8 bytes.
    let contacts: number;
    let lastContacts: number;
    let lastTwoContacts: number;
    let chordDueMs: number;

    /** Call it during SAMPLE. */
    export function addContact(key: Key): void {
        contacts = (1 << key) | contacts;
    }

    /** The presses and releases since this was last called. */
    export function takeChanges(): number {
        events.use(part);
        const taken = changes;
        changes = 0;
        return taken;
    }

    /** Gives player two the gamepad, which leaves A and B to player one. */
    export function share(): void {
        ofPlayerOne = BUTTONS;
    }

    /** The keys of a set that steer for a player. */
    export function of(player: Player, mask: number): number {
        return (player === Player.Two ? DIRECTIONS : ofPlayerOne) & mask;
    }

    /** What a set of keys comes to along one axis: -1, 0 or 1. A is left or up, and B is right or down. */
    export function way(mask: number, axis: Axis): number {
        const buttons = mask >> Key.A;
        const pair = (mask >> (axis + axis)) | buttons;
        const back = pair & 1;
        return ((pair >> 1) & 1) - back;
    }

    function update(): void {
        contacts = board.buttons() << Key.A;
        addPanelKeys();
        events.signal(events.SAMPLE);
        if ((contacts & A_AND_B) !== A_AND_B) chordDueMs = clock.nowMs + CHORD_MS;
        else if (clock.nowMs >= chordDueMs) contacts |= FIRE_BY_CHORD;

        // A key is down from its first contact, and up only after three samples without one.
        const down = contacts | lastTwoContacts;
        lastTwoContacts = contacts | lastContacts;
        lastContacts = contacts;
        const changed = down ^ held;
        const pressed = changed & down;
        changes = ((changed & held) << RELEASE_SHIFT) | pressed | changes;
        held = down;
    }

    //% shim=TD_NOOP
    function addPanelKeys(): void {
        panelKeys.sample();
        contacts |= panelKeys.down;
    }
}
