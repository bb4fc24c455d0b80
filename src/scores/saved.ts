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
    const VALUE_BYTES = 8;
    const HALF_BITS = 15;
    const MAX_HALF = 0x7fff;
    const RECORD_HALVES = 2 * RECORD_VALUES;
    const SLOT_BYTES = 256;
    const BLANK = 0xffff;

    /** The record in RAM. Call `open` before using it, and `write` after changing it. */
    export let values: number[];
    /** The address of the newest record. It is unset if there is none. */
    let newestSlot: number;

    /** Reads this program's newest record, if it has not been read yet. With none, every score is 0. */
    export function open(): void {
        if (values) return;
        const program = control.programHash() & MAX_VALUE;
        values = [FORMAT, program];
        while (values.length < RECORD_VALUES) values.push(0);
        const end = flash.firstPage + flash.pageBytes + flash.pageBytes;
        for (let slot = flash.firstPage; slot < end; slot += SLOT_BYTES) {
            const record = read(slot);
            if (record.length < RECORD_VALUES) continue;
            if (record[FORMAT_AT] !== FORMAT) continue;
            if (record[PROGRAM_AT] !== program) continue;
            if (record[SEQUENCE_AT] <= values[SEQUENCE_AT]) continue;
            values = record;
            newestSlot = slot;
        }
    }

    /** Adds the record to flash, if flash can be used. This can take 90 ms, so never call it during play. */
    export function write(): void {
        if (flash.isUsable() === false) {
            scores.noteUnsaved();
            return;
        }
        claimSlot();
        values[SEQUENCE_AT] = values[SEQUENCE_AT] + 1;
        for (let half = 0; half < RECORD_HALVES; half++) {
            const bits = (values[half >> 1] >> ((half & 1) === 0 ? 0 : HALF_BITS)) & MAX_HALF;
            flash.writeWord((half << 2) + newestSlot, bits, bits ^ BLANK);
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

    /** Takes the next blank slot in the newest record's page, or else the first of the other page, erased. */
    function claimSlot(): void {
        do {
            newestSlot += SLOT_BYTES;
            // With no record yet, the address is NaN, which also counts as the start of a page.
            if (((flash.pageBytes - 1) & newestSlot) === 0) {
                if (flash.firstPage + flash.pageBytes !== newestSlot) newestSlot = flash.firstPage;
                flash.erasePage(newestSlot);
                return;
            }
        } while (isBlank(newestSlot) === false);
    }

    function isBlank(slot: number): boolean {
        for (let offset = 0; offset < SLOT_BYTES; offset += 2) {
            if (flash.readHalfWord(slot + offset) !== BLANK) return false;
        }
        return true;
    }

    /** The values up to the first that is damaged. */
    function read(address: number): number[] {
        const record: number[] = [];
        for (; record.length < RECORD_VALUES; address += VALUE_BYTES) {
            const value = (readHalf(address + 4) << HALF_BITS) | readHalf(address);
            if (value < 0) break;
            record.push(value);
        }
        return record;
    }

    /** Negative if the word is damaged. */
    function readHalf(address: number): number {
        const half = flash.readHalfWord(address);
        if (half > MAX_HALF) return -1;
        return (flash.readHalfWord(address + 2) ^ half) === BLANK ? half : -1;
    }
}
