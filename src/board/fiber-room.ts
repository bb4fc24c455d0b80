// More RAM for V1's fibers.
//
// V1's runtime gives fibers, their stacks and queued button events 3,400 bytes, of which each waiting fiber takes
// about 450. Beside that lies one block of 7,164 bytes for the collected heap, which a game seldom fills. The
// collected heap can grow into the first, but not the other way round. So a game lends a buffer's bytes to the
// runtime's allocator, by splitting that block round them. The collector never moves or reads a live buffer.
namespace pixelPlay.fiberRoom {
    // Each of the allocator's blocks starts with a word: its length in words, with the top bit set if it is free.
    const FREE = 0x8000;
    const BLOCK_ADDRESS = 0x20000008;
    const BLOCK_WORDS = 1791;
    const LENT_WORDS = 448;
    const LENT_BYTES = LENT_WORDS * 4;
    const KEPT_WORDS = BLOCK_WORDS - LENT_WORDS;
    /** The buffer also holds the word that starts the rest of the block. */
    const BUFFER_BYTES = LENT_BYTES + 4;
    /** From a buffer's own address to its bytes. */
    const BUFFER_HEAD_BYTES = 8;

    //% whenUsed
    export const part = lend();
    let lent: Buffer;

    function lend(): number {
        // With Bluetooth on, or in a runtime that is laid out differently, there is no such block.
        if (board.isV1 === true) if (board.readHalfWord(BLOCK_ADDRESS) === BLOCK_WORDS) split();
        return 0;
    }

    function split(): void {
        lent = control.createBuffer(BUFFER_BYTES);
        const first = addressOf(lent) + BUFFER_HEAD_BYTES;
        const wordsBefore = (first - BLOCK_ADDRESS) >> 2;
        // The block's own word comes last, so the allocator never sees a half-made chain.
        board.writeWord(first + LENT_BYTES, KEPT_WORDS - wordsBefore, 0);
        board.writeWord(first, LENT_WORDS, FREE);
        board.writeWord(BLOCK_ADDRESS, wordsBefore, 0);
    }

    //% shim=pixelPlay_returnNumber
    function addressOf(_buffer: Buffer): number {
        return 0;
    }
}
