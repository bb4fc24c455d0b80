// The pins that a program may choose for its own buttons, sticks and dials.
// The rest belong to the LEDs, to A and B, or to the I2C bus.
namespace pixelPlay.freePins {
    /** Gives a pin a role from pad.ts. Returns false if the pin cannot take it. */
    export function assign(pin: number, role: number): boolean {
        const slots = role < pad.STICK ? pad.SLOTS : pad.ANALOG_SLOTS;
        for (let slot = 0; slot < slots; slot++) {
            if (pad.pinOf(slot) !== pin) continue;
            // P9 lights LEDs on V1.
            if (pin === DigitalPin.P9) if (board.isV1) return false;
            pad.assign(slot, role);
            return true;
        }
        board.warn(
            role < pad.STICK
                ? "a matrix or a button needs P0, P1, P2, P8, P9 (V2 only) or P12 to P16. The other pins have other jobs."
                : "a stick or a dial needs P0, P1 or P2. The other analog pins light the LEDs."
        );
        return false;
    }
}
