// The wiring of each gamepad kit. docs/gamepads.md says which facts are unconfirmed.
namespace pixelPlay.gamepads {
    // The columns of a wiring. Each holds a pin's number as it is printed (15 is P15), or ff for none.
    const FIRST_FIRE = 4; // after the buttons for left, right, up and down
    const FIRST_STICK = 9; // then one for each of left, right, up and down: the way that reads high
    const KEY_LADDER = 13;
    const BUZZER = 14;
    const MOTOR = 15;
    const MOTOR_ON_LEVEL = 16;
    const BUTTON_ON_LEVEL = 17;
    const NONE = 0xff;

    // A ladder of resistors puts several keys on one analog pin, and any of them reads less than 938.
    const LADDER_REST = 1108;
    // The Yahboom's motor is channel 0 of a PCA9685. These are (register, value): wake, full on, full off.
    const PCA9685_ADDRESS = 0x41;

    let current = -1;

    function wiringOf(gamepad: Gamepad): Buffer | undefined {
        return [
            //  left right    fire buttons    stick: high is  ladder  motor, and its on level
            //  up down                       left right up down  buzzer    button level
            hex`15 13 ff ff   16 14 ff ff ff   ff 02 ff 01    ff  00  ff 00  00`, // Keyestudio Smart
            hex`12 13 08 14   15 16 ff ff ff   ff ff ff ff    ff  02  01 01  00`, // Kitronik :GAME
            hex`ff ff ff ff   12 13 14 15 ff   01 ff 02 ff    ff  00  16 00  00`, // joystick:bit V2
            hex`ff ff ff ff   ff ff ff ff ff   00 ff 01 ff    02  00  ff 00  00`, // joystick:bit V1
            hex`12 13 08 14   15 16 ff ff ff   ff ff ff ff    ff  02  01 01  00`, // Kitronik ZIP 64
            hex`14 15 08 13   01 02 ff ff ff   ff ff ff ff    ff  00  12 01  00`, // DFRobot V2
            hex`ff ff ff ff   13 14 15 16 08   ff 01 02 ff    ff  00  ff 00  00`, // DFRobot V4
            hex`ff ff ff ff   15 14 13 12 08   ff 01 02 ff    ff  00  ff 00  00`, // Waveshare
            hex`ff ff ff ff   13 14 15 16 08   02 ff ff 01    ff  00  ff 00  00`, // Yahboom GHBit
            hex`01 02 00 08   12 16 ff ff ff   ff ff ff ff    ff  00  ff 00  00`, // SparkFun gamer:bit
            hex`ff ff ff ff   12 16 14 15 08   ff 01 02 ff    ff  00  ff 00  01`, // Bit:Commander
            hex`13 14 15 16   08 02 ff ff ff   ff ff ff ff    ff  00  ff 00  00` // CoderDojo
        ][gamepad];
    }

    export function use(gamepad: Gamepad): void {
        if (gamepad === current) return;
        const wiring = wiringOf(gamepad);
        if (wiring === undefined) return;
        // One pad's button is another's motor, so nothing of an earlier pad may stay.
        if (current >= 0) pad.disconnectAll();
        current = gamepad;
        motor.connect(gamepad === Gamepad.Yahboom ? driveYahboomMotor : undefined);
        for (let column = 0; column <= MOTOR; column++) connect(wiring, column);
    }

    function connect(wiring: Buffer, column: number): void {
        const printed = wiring[column];
        if (printed === NONE) return;
        const pin = DigitalPin.P0 + (printed > 9 ? printed - 0x10 + 10 : printed);
        if (column < FIRST_STICK) {
            pad.addButton(pin, column < FIRST_FIRE ? 1 << column : keys.FIRE, wiring[BUTTON_ON_LEVEL]);
        } else if (column < KEY_LADDER) {
            const highKey = column - FIRST_STICK;
            pad.addStick(pin, 1 << (highKey ^ 1), 1 << highKey, pad.STICK_CENTRE);
        } else if (column === KEY_LADDER) {
            pad.addStick(pin, keys.FIRE, 0, LADDER_REST);
        } else if (column === BUZZER) {
            sound.useBuzzer(pin);
        } else {
            motor.connect((level: number) => {
                pins.digitalWritePin(pin, level ^ 1 ^ wiring[MOTOR_ON_LEVEL]);
            });
        }
    }

    function driveYahboomMotor(level: number): void {
        const writes = hex`00 00  07 10  09 10`.slice(0);
        if (level === 1) writes[5] = 0;
        for (let at = 0; at < 6; at += 2) board.transfer(writes, at, 2, PCA9685_ADDRESS);
    }
}
