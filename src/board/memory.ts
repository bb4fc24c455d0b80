// A board's RAM, by address. Nothing is checked. The simulator has no such thing: it reads 0.
namespace pixelPlay.board {
    /** Reads 16 bits at an even address. */
    //% shim=pixelPlay_readHalfWord
    export function readHalfWord(_address: number): number {
        return 0;
    }
}
