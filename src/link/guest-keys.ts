// Carries the guest's keys to the host. Each packet holds the last 24 changes and how many there have been,
// so the host plays every change once and in order, whichever packets are lost.
namespace pixelPlay.guestKeys {
    const COUNT = 0;
    /** The newest comes first. Each is the set of keys that were then held. */
    const STATES = COUNT + 1;
    const MOST_STATES = 24;

    /** The packet that the guest is to send, or the latest that the host has had. */
    //% whenUsed
    const history = packets.create();
    /** How many of the changes the host has played. */
    let played: number;

    export function reset(): void {
        history.fill(0);
        played = 0;
        keys.setOtherBoard(0);
    }

    /** Notes a change in the guest's keys, and tells whether there was one. */
    export function record(): boolean {
        // A press counts even if the key is up again.
        const state = (keys.takeChanges() | keys.held) & keys.ONE_BOARD;
        if (state === history[STATES]) return false;
        history.shift(-1, STATES, MOST_STATES);
        history[STATES] = state;
        history[COUNT] = history[COUNT] + 1;
        return true;
    }

    export function send(): void {
        packets.send(history, packets.Type.Keys);
    }

    export function hear(packet: Buffer): void {
        history.write(0, packet);
        playNext();
    }

    /** Plays the oldest change that is waiting, once the game has taken the changes before it. */
    export function playNext(): void {
        const waiting = Math.min((history[COUNT] - played) & 255, MOST_STATES);
        if (waiting === 0) return;
        if (keys.changes !== 0) return;
        played = history[COUNT] - waiting + 1;
        keys.setOtherBoard(history[STATES - 1 + waiting]);
    }
}
