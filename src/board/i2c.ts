// The edge connector's I2C bus, through the registers. Core's calls run at 100 kHz, need a buffer of the
// exact length, and wait 70 ms (V1) for a missing device or 10 s (V2) for a stuck bus.
namespace pixelPlay.board {
    /**
     * Sends `count` bytes of a buffer in RAM at up to 400 kHz, then gives the bus its own speed back.
     * A count of 0 reads one byte into `buffer[first]`. Returns 1 if the device acknowledged it all, or 0.
     */
    //% shim=pixelPlay_transfer
    export function transfer(buffer: Buffer, first: number, count: number, address: number): number {
        if (count === 0) {
            buffer[first] = pins.i2cReadBuffer(address, 1)[0];
            return 1;
        }
        // The editor's simulator returns nothing, which counts as success.
        return pins.i2cWriteBuffer(address, buffer.slice(first, count)) ? 0 : 1;
    }
}
