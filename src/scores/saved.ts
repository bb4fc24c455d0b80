// Keeps one record of scores in flash, so that a power cut leaves the old record or the new one.
// docs/saved-scores.md describes the format.
namespace pixelPlay.saved {
    const FORMAT = 1;
    // A record is a list of whole numbers from 0 to MAX_VALUE. These are their places.
    const FORMAT_AT = 0;
    const PROGRAM_AT = 1;
    const SEQUENCE_AT = 2;
    export const BEST_AT = 3;
    /** Seven pairs follow: a score, then its initials. */
    export const TABLE_AT = 4;
    const RECORD_VALUES = 18;

    const MAX_VALUE = 0x3fffffff;
    // A value takes two words. Each holds 15 of its bits beside their complement, which no torn word does.
    const VALUE_SHIFT = 3;
    const SLOT_BYTES = 256;
    const BLANK = 0xffff;

    /** The record in RAM. Call `open` before using it, and `write` after changing it. */
    //% whenUsed
    export const values: number[] = [];
    /** The address of the newest record, or 0 if there is none. It is unset until `open`. */
    let newestSlot: number;

    /** Reads this program's newest record, if it has not been read yet. With none, every score is 0. */
    export function open(): void {
        if (newestSlot >= 0) return;
        newestSlot = 0;
        for (let at = 0; at < RECORD_VALUES; at++) values[at] = 0;
        values[FORMAT_AT] = FORMAT;
        values[PROGRAM_AT] = control.programHash() & MAX_VALUE;
        if (flash.isUsable() === false) return;
        const end = flash.firstPage + flash.pageBytes + flash.pageBytes;
        for (let slot = flash.firstPage; slot < end; slot += SLOT_BYTES) {
            if (isNewer(slot) === false) continue;
            newestSlot = slot;
            for (let at = 0; at < RECORD_VALUES; at++) values[at] = readValue(slot, at);
        }
    }

    /** Adds the record to flash, if flash can be used. This can take 90 ms, so never call it during play. */
    export function write(): void {
        if (flash.isUsable() === false) {
            scores.noteUnsaved();
            return;
        }
        newestSlot = claimSlot();
        values[SEQUENCE_AT] = values[SEQUENCE_AT] + 1;
        for (let at = 0; at < RECORD_VALUES; at++) {
            const address = (at << VALUE_SHIFT) + newestSlot;
            const value = values[at];
            writeHalf(value & 0x7fff, address);
            writeHalf(value >> 15, address + 4);
        }
    }

    /** Sets every score to 0, and writes that unless they all were. */
    export function forget(): void {
        open();
        let scores = 0;
        for (let at = BEST_AT; at < RECORD_VALUES; at++) {
            scores |= values[at];
            values[at] = 0;
        }
        if (scores !== 0) write();
    }

    function isNewer(slot: number): boolean {
        for (let at = 0; at < RECORD_VALUES; at++) {
            const value = readValue(slot, at);
            if (value < 0) return false;
            if (at < SEQUENCE_AT) if (values[at] !== value) return false;
        }
        return readValue(slot, SEQUENCE_AT) > values[SEQUENCE_AT];
    }

    /** The next blank slot in the newest record's page, or else the first of the other page, erased. */
    function claimSlot(): number {
        let slot = newestSlot + SLOT_BYTES;
        if (newestSlot > 0)
            for (; slot % flash.pageBytes !== 0; slot += SLOT_BYTES) if (isBlank(slot)) return slot;
        if (flash.firstPage + flash.pageBytes !== slot) slot = flash.firstPage;
        flash.erasePage(slot);
        return slot;
    }

    function isBlank(slot: number): boolean {
        for (let offset = 0; offset < SLOT_BYTES; offset += 2) {
            if (flash.readHalfWord(slot + offset) !== BLANK) return false;
        }
        return true;
    }

    /** Negative if either word is damaged. */
    function readValue(slot: number, at: number): number {
        const address = (at << VALUE_SHIFT) + slot;
        return readHalf(address) | (readHalf(address + 4) << 15);
    }

    function readHalf(address: number): number {
        const half = flash.readHalfWord(address);
        if (half > 0x7fff) return -1;
        return (half ^ flash.readHalfWord(address + 2)) === BLANK ? half : -1;
    }

    function writeHalf(half: number, address: number): void {
        flash.writeWord(address, half, half ^ BLANK);
    }
}
