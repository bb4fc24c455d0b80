// A and B as the pins read now. Core's own reading lags by 36 to 54 ms.
namespace pixelPlay.board {
    const V1_BUTTON_A_BIT = 17;
    const V2_BUTTON_A_BIT = 14;

    //% shim=pixelPlay_readButtons
    function readButtons(_buttonABit: number): number {
        if (clicked === undefined) {
            noticeClicks(Button.A, 1);
            noticeClicks(Button.B, 2);
        }
        const down =
            (clicked as number) |
            (input.buttonIsPressed(Button.A) ? 1 : 0) |
            (input.buttonIsPressed(Button.B) ? 2 : 0);
        clicked = 0;
        // Asking about A+B is also what makes the simulator show its third button.
        return input.buttonIsPressed(Button.AB) ? 3 : down;
    }

    /** In the simulator, the buttons that have gone down since they were last read. */
    let clicked: number | undefined;

    // A tap on a trackpad can begin and end between two ticks.
    function noticeClicks(button: Button, bit: number): void {
        control.inBackground(() => {
            for (;;) {
                control.waitForEvent(button, DAL.MICROBIT_BUTTON_EVT_DOWN);
                clicked = (clicked as number) | bit;
            }
        });
    }

    /** Bit 0 is set while A is down, and bit 1 while B is. */
    export function buttons(): number {
        return readButtons(isV1 ? V1_BUTTON_A_BIT : V2_BUTTON_A_BIT);
    }
}
