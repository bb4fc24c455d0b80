// The wiring of each gamepad kit. docs/gamepads.md says which facts are unconfirmed.
namespace pixelPlay.gamepads {
    // Each byte is a pin's role from pad.ts. Its first digit says what is there:
    //   1 a button to ground   2 a button to 3V   3 a stick   5 the buzzer (else it is on P0)   6 a motor
    // Its second is the key: 0 left, 1 right, 2 up, 3 down, 6 fire. A stick names the way in which it reads high.
    // 37 is a ladder of fire buttons. Motor 60 runs when its pin is high, and 61 when it is low.
    //
    // The rows are in the order of Gamepad, in threes:
    //   Keyestudio Smart, Kitronik :GAME, joystick:bit V2;   joystick:bit V1, Kitronik ZIP 64, DFRobot V2;
    //   DFRobot V4, Waveshare, Yahboom GHBit;                SparkFun gamer:bit, Bit:Commander, CoderDojo.
    //
    //  P0 P1 P2  P8 P9  12 13 14 15 16
    //% whenUsed
    const WIRING = hex`
        00 33 31  00 00  00 11 16 10 16
        00 60 50  12 00  10 11 13 16 16
        00 30 32  00 00  16 16 16 16 61

        30 32 37  00 00  00 00 00 00 00
        00 60 50  12 00  10 11 13 16 16
        00 16 16  12 00  60 13 10 11 00

        00 31 32  16 00  00 16 16 16 16
        00 31 32  16 00  16 16 16 16 00
        00 33 30  16 00  00 16 16 16 16

        12 10 11  13 00  16 00 00 00 16
        00 31 32  26 00  26 00 26 26 26
        00 00 16  16 00  00 10 11 12 13`;

    export let current: Gamepad | undefined;

    export function use(gamepad: Gamepad): void {
        if (gamepad === current) return;
        // One pad's button is another's motor, so nothing of an earlier pad may stay.
        if (current !== undefined) pad.roles.fill(0);
        current = gamepad;
        for (let slot = 0; slot < pad.SLOTS; slot++)
            pad.assign(slot, WIRING[Math.imul(gamepad, pad.SLOTS) + slot]);
    }
}
