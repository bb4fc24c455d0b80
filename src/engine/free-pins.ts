// The pins that a program may choose for its own buttons, sticks and dials.
namespace pixelPlay.freePins {
    // A bit for each pin. The rest belong to the LEDs, to A and B, or to the I2C bus. P9 is an LED pin on V1.
    const ANALOG = 0b111;
    const DIGITAL = 0b11111000100000111;
    const P9 = 0b1000000000;

    export function isDigital(pin: number): boolean {
        if (isAmong(pin, board.choose(DIGITAL, DIGITAL | P9, DIGITAL | P9))) return true;
        board.warn(
            "a button needs P0, P1, P2, P8, P9 (V2 only) or P12 to P16. The other pins have other jobs."
        );
        return false;
    }

    export function isAnalog(pin: number): boolean {
        if (isAmong(pin, ANALOG)) return true;
        board.warn("a stick or a dial needs P0, P1 or P2. The other analog pins light the LEDs.");
        return false;
    }

    function isAmong(pin: number, mask: number): boolean {
        const index = pin - DigitalPin.P0;
        if ((index & 31) !== index) return false;
        return ((mask >> index) & 1) === 1;
    }
}
