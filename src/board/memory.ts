// A board's RAM, by address. Nothing is checked. The simulator has no such thing: it reads 0 and writes nothing.
namespace pixelPlay.board {
    /** Reads 16 bits at an even address. */
    //% shim=pixelPlay_readHalfWord
    export function readHalfWord(_address: number): number {
        return 0;
    }

    /** Stores 32 bits in one step, at an address that is a multiple of 4. */
    //% shim=pixelPlay_writeWord
    export function writeWord(_address: number, _lowHalf: number, _highHalf: number): void {
        return;
    }
}
