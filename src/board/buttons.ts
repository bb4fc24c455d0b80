// A and B as the pins read now. Core's own reading lags by 36 to 54 ms.
namespace pixelPlay.board {
    const V1_BUTTON_A_BIT = 17;
    const V2_BUTTON_A_BIT = 14;

    //% shim=pixelPlay_readButtons
    function readButtons(_buttonABit: number): number {
        // Asking about A+B is also what makes the simulator show its third button.
        if (input.buttonIsPressed(Button.AB)) return 3;
        return (input.buttonIsPressed(Button.A) ? 1 : 0) | (input.buttonIsPressed(Button.B) ? 2 : 0);
    }

    /** Bit 0 is set while A is down, and bit 1 while B is. */
    export function buttons(): number {
        return readButtons(isV1 ? V1_BUTTON_A_BIT : V2_BUTTON_A_BIT);
    }
}
