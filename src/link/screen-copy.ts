// Copies the bytes of an OLED or a matrix from the host to the guest, without knowing which it is.
//
// The host gathers the blocks that have changed into a batch of up to four packets, which is as many as a radio
// can queue. It repeats those that the guest's receipt lacks, and then gathers the next batch.
namespace pixelPlay.screenCopy {
    const BLOCK_SHIFT = 2;
    const BLOCK_BYTES = 1 << BLOCK_SHIFT;
    const BLOCKS_A_PACKET = 5;
    const MOST_PACKETS = 4;
    const LEAST_WAIT_MS = 7;
    const MOST_WAIT_MS = 13;

    // A packet's label has its batch's number, then the place of the batch's last packet, then its own place.
    const LABEL = packets.BODY;
    const NUMBER_STEP = 16;
    const NUMBER_MASK = 0xf0;
    const LAST_SHIFT = 2;
    const PLACE_MASK = 3;
    // Each block follows as its index and its bytes.
    const FIRST_BLOCK = LABEL + 1;
    const ENTRY_BYTES = 1 + BLOCK_BYTES;
    const BLOCKS_END = FIRST_BLOCK + BLOCKS_A_PACKET * ENTRY_BYTES;
    /** In a receipt, a bit for each packet that has arrived or is not in the batch. */
    const ALL_PLACES = 15;

    /** The batch's number, and its packets that have arrived. */
    export let receipt: number;

    /** What the guest has, or will have when the batch has arrived. It is unset in a game on the LEDs. */
    let copy: Buffer;
    //% whenUsed
    const batch = control.createBuffer(BLOCKS_A_PACKET * MOST_PACKETS);
    //% whenUsed
    const packet = packets.create();
    let lastPlace: number;
    /** The search for changes goes on from here, so that a busy part of the screen cannot starve the rest. */
    let nextAt: number;
    let repeatMs: number;

    /** Both boards start from a dark screen. */
    export function reset(): void {
        receipt = ALL_PLACES;
        nextAt = 0;
        if (raster.bytes) copy = control.createBuffer(raster.bytes.length);
    }

    export function isWhole(): boolean {
        return (receipt & ALL_PLACES) === ALL_PLACES;
    }

    export function send(): void {
        if (copy === undefined) return;
        if (isWhole() === true) gather();
        if (clock.nowMs < repeatMs) return;
        // The wait varies, so that the two radios cannot keep talking over each other.
        repeatMs = randint(LEAST_WAIT_MS, MOST_WAIT_MS) + clock.nowMs;
        for (let place = 0; place < MOST_PACKETS; place++)
            if (((receipt >> place) & 1) === 0) sendPacket(place);
    }

    export function hearReceipt(heard: number): void {
        if (((heard ^ receipt) & NUMBER_MASK) === 0) receipt |= heard;
    }

    export function hear(heard: Buffer): void {
        if (copy === undefined) return;
        const label = heard[LABEL];
        if (((label ^ receipt) & NUMBER_MASK) !== 0) begin(label, (label >> LAST_SHIFT) & PLACE_MASK);
        receipt |= 1 << (label & PLACE_MASK);
        // A buffer ignores what is written beyond its end.
        for (let at = FIRST_BLOCK; at < BLOCKS_END; at += ENTRY_BYTES) {
            copyBlock(heard, at + 1, copy, heard[at] << BLOCK_SHIFT);
        }
    }

    /** It also covers whatever the guest's own program has drawn. */
    export function showIfWhole(): void {
        if (copy !== undefined) if (isWhole() === true) raster.fillFrom(copy);
    }

    function begin(number: number, last: number): void {
        lastPlace = last;
        receipt = (number & NUMBER_MASK) | ((-2 << last) & ALL_PLACES);
    }

    function gather(): void {
        let count = 0;
        while (count < BLOCKS_A_PACKET * MOST_PACKETS) {
            const block = board.nextChange(raster.bytes, copy, nextAt) >> BLOCK_SHIFT;
            const at = block << BLOCK_SHIFT;
            if (at < copy.length) {
                copyBlock(raster.bytes, at, copy, at);
                batch[count++] = block;
                nextAt = at;
            } else if (nextAt === 0) break;
            else nextAt = 0;
        }
        if (count === 0) return;
        // The last packet is filled up with blocks of an earlier batch, which does no harm.
        begin(receipt + NUMBER_STEP, Math.idiv(count - 1, BLOCKS_A_PACKET));
        repeatMs = 0;
    }

    function sendPacket(place: number): void {
        let index = (place << 2) + place;
        packet[LABEL] = (receipt & NUMBER_MASK) | (lastPlace << LAST_SHIFT) | place;
        for (let at = FIRST_BLOCK; at < BLOCKS_END; at += ENTRY_BYTES) {
            const block = batch[index++];
            packet[at] = block;
            copyBlock(copy, block << BLOCK_SHIFT, packet, at + 1);
        }
        packets.send(packet, packets.Type.Blocks);
    }

    function copyBlock(source: Buffer, from: number, target: Buffer, to: number): void {
        for (let byte = 0; byte < BLOCK_BYTES; byte++) target[to + byte] = source[from + byte];
    }
}
