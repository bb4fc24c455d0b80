// The radio, as the link uses it. Each packet starts with a mark, which says whose it is and what it holds.
namespace pixelPlay.packets {
    export const enum Type {
        Call,
        Keys,
        Leds,
        Sound,
        Raster
    }

    /** Where a packet's contents start. They have 26 bytes. */
    export const BODY = 3;
    // A radio sends 29 bytes, and core wants room for a signal strength after them.
    const STRENGTH_BYTES = 4;
    const PACKET_BYTES = 29 + STRENGTH_BYTES;
    // All pairs share one group, so that a new pair can hear which bands are taken.
    const GROUP = 213;
    const TYPE_BITS = 3;
    const OWNER_MASK = 0xfffff;
    // Core's radio blocks ignore a packet whose first byte is this high.
    const TOP_BIT = 0x800000;

    let band: number;
    let firstMark: number;

    export function create(): Buffer {
        return control.createBuffer(PACKET_BYTES);
    }

    /** A radio moves to its new band only when it next sends. */
    export function tune(newBand: number, owner: number): void {
        band = newBand;
        firstMark = ((owner & OWNER_MASK) << TYPE_BITS) | TOP_BIT;
    }

    export function send(packet: Buffer, type: Type): void {
        // Every time, in case the program's own radio blocks have changed them.
        radio.setGroup(GROUP);
        radio.setFrequencyBand(band);
        for (let at = 0; at < BODY; at++) packet[at] = (firstMark + type) >> ((BODY - 1 - at) << 3);
        radio.sendRawPacket(packet);
    }

    /** A packet of another pair or program gives a number that is no `Type`. */
    export function typeOf(packet: Buffer): Type {
        return (packet[0] << 16) + (packet[1] << 8) + packet[2] - firstMark;
    }

    /** Of a packet that has been received: 256 plus its dBm, so the nearer, the higher. */
    export function strength(packet: Buffer): number {
        return packet[packet.length - STRENGTH_BYTES];
    }

    export function word(packet: Buffer, at: number): number {
        return packet.getNumber(NumberFormat.Int32LE, at);
    }

    export function setWord(packet: Buffer, at: number, value: number): void {
        packet.setNumber(NumberFormat.Int32LE, at, value);
    }
}
