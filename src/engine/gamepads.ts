// The wiring of each gamepad kit. docs/gamepads.md says which facts are unconfirmed.
namespace pixelPlay.gamepads {
    // A letter's place here is its role in pad.ts:
    //   L R U D F  a button to ground for left, right, up, down or fire;  f  a fire button to 3V
    //   < > ^ v    a stick, pointing the way in which it reads high;      #  a ladder of fire buttons
    //   Z          the buzzer;   + -  a motor that runs when its pin is high, or low
    const ROLES = "........LRUD..F.......f.<>^v...#.Z+-";

    // A row for each Gamepad, and a column for each pin.
    // prettier-ignore
    const WIRING =
    //   P0      P8  P12 P16
        "Zv>..........RFLF" + // Keyestudio Smart Gamepad
        ".+Z.....U...LRDFF" + // Kitronik :GAME Controller
        "Z<^.........FFFF-" + // ELECFREAKS joystick:bit V2
        "<^#.............." + // ELECFREAKS joystick:bit V1
        ".+Z.....U...LRDFF" + // Kitronik :GAME ZIP 64
        "ZFF.....U...+DLR." + // DFRobot Micro:Gamepad V2
        "Z>^.....F....FFFF" + // DFRobot Micro:Gamepad V4
        "Z>^.....F...FFFF." + // Waveshare Joystick
        "Zv<.....F....FFFF" + // Yahboom GHBit
        "ULR.....D...F...F" + // SparkFun gamer:bit
        "Z>^.....f...f.fff" + // 4tronix Bit:Commander
        "Z.F.....F....LRUD"; //  CoderDojo controller

    export let current: Gamepad | undefined;

    export function use(gamepad: Gamepad): void {
        if (gamepad === current) return;
        // One pad's button is another's motor, so nothing of an earlier pad may stay.
        if (current !== undefined) pad.roles.fill(0);
        current = gamepad;
        const row = gamepad * pad.PIN_COUNT;
        for (let index = 0; index < pad.PIN_COUNT; index++) {
            const role = ROLES.indexOf(WIRING.charAt(row + index));
            if (role > 0) pad.assign(index, role);
        }
    }
}
