// Never change these: they are what release 0.1.0 saved when a game of Breakout was signed ZAB.
function record(hex: string): Buffer {
    return Buffer.from(hex.replace(/\s/g, ""), "hex");
}

/** From the simulator's store, with 30 points. */
export const IN_STORE = record(`
    0100feff0000ffff 0000ffff0000ffff 0200fdff0000ffff 0000ffff0000ffff 1e00e1ff0000ffff 3a08c5f70000ffff
    0000ffff0000ffff 0000ffff0000ffff 0000ffff0000ffff 0000ffff0000ffff 0000ffff0000ffff 0000ffff0000ffff
    0000ffff0000ffff 0000ffff0000ffff 0000ffff0000ffff 0000ffff0000ffff 0000ffff0000ffff 0000ffff0000ffff`);

/** From the flash of an emulated V1, with 30 points. */
export const IN_FLASH = record(`
    0100feff0000ffff 7b0084ff6a0195fe 0200fdff0000ffff 0000ffff0000ffff 1e00e1ff0000ffff 3a08c5f70000ffff
    0000ffff0000ffff 0000ffff0000ffff 0000ffff0000ffff 0000ffff0000ffff 0000ffff0000ffff 0000ffff0000ffff
    0000ffff0000ffff 0000ffff0000ffff 0000ffff0000ffff 0000ffff0000ffff 0000ffff0000ffff 0000ffff0000ffff`);
