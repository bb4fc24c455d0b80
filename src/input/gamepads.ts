// The wiring of each gamepad kit. docs/gamepads.md says which facts are unconfirmed.
namespace pixelPlay.gamepads {
    // Each byte is a pin's role from pad.ts. Its first digit says what is there:
    //   1 a button to ground   2 a button to 3V   3 a stick   5 the buzzer (else it is on P0)   6 a motor
    // Its second is the key: 0 left, 1 right, 2 up, 3 down, 6 fire. A stick names the way in which it reads high.
    // 37 is a ladder of fire buttons. Motor 60 runs when its pin is high, and 61 when it is low.
    //
    // A `hex` literal cannot hold comments, so here is the name of each row, in the order of Gamepad:
    //   KeyestudioSmart    a stick and four buttons
    //   KitronikGame       six buttons, a buzzer on P2 and a motor
    //   JoystickBit        a stick, four buttons and a motor
    //
    //   JoystickBitV1      a stick and a ladder
    //   KitronikZip64      as KitronikGame
    //   DfrobotV2          six buttons and a motor
    //
    //   DfrobotV4          a stick and five buttons
    //   Waveshare          a stick and five buttons
    //   Yahboom            a stick and five buttons; its motor is on the I2C bus
    //
    //   SparkfunGamerBit   six buttons
    //   BitCommander       a stick and five buttons to 3V
    //   CoderDojo          six buttons
    function wiring(): Buffer {
        //  P0 P1 P2  P8 P9  12 13 14 15 16
        return hex`
            00 33 31  00 00  00 11 16 10 16
            00 60 50  12 00  10 11 13 16 16
            00 30 32  00 00  16 16 16 16 61

            31 32 37  00 00  00 00 00 00 00
            00 60 50  12 00  10 11 13 16 16
            00 16 16  12 00  60 13 10 11 00

            00 31 32  16 00  00 16 16 16 16
            00 31 32  16 00  16 16 16 16 00
            00 33 30  16 00  00 16 16 16 16

            12 10 11  13 00  16 00 00 00 16
            00 31 32  26 00  26 00 26 26 26
            00 00 16  16 00  00 10 11 12 13`;
    }

    const MOST_ROWS = 100;

    export let current: Gamepad | undefined;

    export function use(gamepad: Gamepad): void {
        if (gamepad === current) return;
        // One pad's button is another's motor, so nothing of an earlier pad may stay.
        if (current !== undefined) pad.roles.fill(0);
        current = gamepad;
        // Past the end of the table, no pin has a role.
        const row = numbers.whole(gamepad, MOST_ROWS) * pad.SLOTS;
        for (let slot = 0; slot < pad.SLOTS; slot++) pad.assign(slot, wiring()[row + slot]);
    }
}
