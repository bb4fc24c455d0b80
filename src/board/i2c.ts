// The edge connector's I2C bus, through the registers. Core's calls run at 100 kHz, need a buffer of the
// exact length, and wait 70 ms (V1) for a missing device or 10 s (V2) for a stuck bus.
namespace pixelPlay.board {
    /**
     * Sends `count` bytes of a buffer in RAM. A count of 0 reads two bytes into it instead. Returns 1 if the device
     * acknowledged it all. Otherwise it resets the master, frees a data line that is held low, and returns 0.
     * @param route twice the device's address for 400 kHz, or one more for the bus's own 100 kHz
     */
    //% shim=pixelPlay_transfer
    export function transfer(buffer: Buffer, first: number, count: number, route: number): number {
        const address = route >> 1;
        if (count === 0) {
            buffer.write(first, pins.i2cReadBuffer(address, 2));
            return 1;
        }
        // The editor's simulator returns nothing, which counts as success.
        return pins.i2cWriteBuffer(address, buffer.slice(first, count)) ? 0 : 1;
    }
}
