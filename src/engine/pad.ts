// What is wired to each of the pins P0 to P16, and the keys that this makes.
namespace pixelPlay.pad {
    export const PIN_COUNT = 17;
    // A pin's role. The first three add a Key: for a stick, the one in whose direction it reads high.
    export const BUTTON_TO_GROUND = 8;
    export const BUTTON_TO_3V = 16;
    export const STICK = 24;
    /** Several keys on a ladder of resistors. It reads like a stick that rests beyond its high end. */
    const KEY_LADDER = STICK + 7;
    export const DIAL = 32;
    const BUZZER = 33;
    export const MOTOR_ON_HIGH = 34;
    export const MOTOR_ON_LOW = 35;

    const STICK_REST = 512;
    // Every key of the ladder reads less than 938.
    const LADDER_REST = 1128;
    // A stick presses its key beyond the first distance from rest, and releases it within the second.
    const PRESS_DISTANCE = 190;
    const RELEASE_DISTANCE = 150;
    // An analog pin with nothing on it reads less than this on a board, and 0 in the simulator.
    const FLOATING_LEVEL = 370;

    /** The directions that are exchanged with their opposites. */
    export let swapped = 0;
    //% whenUsed
    export const roles = control.createBuffer(PIN_COUNT);

    /** A bit for each stick that has read more than an unconnected pin does. The others are ignored. */
    let sticksSeen = 0;
    let buzzerIndex = 0;

    /** @param index 0 for P0, and so on */
    export function assign(index: number, role: number): void {
        const pin = index + DigitalPin.P0;
        roles[index] = role;
        keys.readPad = read;
        if (role < STICK) {
            pins.setPull(pin, role < BUTTON_TO_3V ? PinPullMode.PullUp : PinPullMode.PullDown);
        } else if (role === BUZZER) {
            buzzerIndex = index;
            pins.setAudioPin(pin);
        } else if (role > BUZZER) {
            pins.digitalWritePin(pin, role - MOTOR_ON_HIGH);
        }
        // No sound, not even core's music, may go to a pin with any other role. V2's speaker still plays.
        enableAudioPin(roles[buzzerIndex] % BUZZER === 0);
    }

    /** Presses a direction key, or its opposite, if something is far enough from its rest. */
    export function lean(distance: number, highKey: Key): void {
        const mask = 1 << (distance < 0 ? highKey ^ 1 : highKey);
        const isDown = keys.held & mask;
        if (Math.abs(distance) > (isDown === 0 ? PRESS_DISTANCE : RELEASE_DISTANCE)) keys.sample |= mask;
    }

    export function afterSwap(key: Key): Key {
        return ((swapped >> key) & 1) ^ key;
    }

    function read(): void {
        for (let index = 0; index < PIN_COUNT; index++) {
            const role = roles[index];
            if (role > 0) if (role < DIAL) readPin(index, role);
        }
    }

    function readPin(index: number, role: number): void {
        const pin = index + DigitalPin.P0;
        const key = afterSwap(role & 7);
        if (role >= STICK) {
            const level = pins.analogReadPin(pin);
            const bit = 1 << index;
            if (board.choose(FLOATING_LEVEL, FLOATING_LEVEL, 1) <= level) sticksSeen |= bit;
            if ((sticksSeen & bit) !== 0) lean(level - (role === KEY_LADDER ? LADDER_REST : STICK_REST), key);
        } else if (pins.digitalReadPin(pin) === role >> 4) {
            keys.sample = (1 << key) | keys.sample;
            releaseClickedPin(pin, role);
        }
    }

    // The simulator's own version needs a page to draw on. Sending the sound to an I2C pin does as well there.
    //% shim=pins::setAudioPinEnabled
    function enableAudioPin(isEnabled: boolean): void {
        pins.setAudioPin(isEnabled ? buzzerIndex + DigitalPin.P0 : DigitalPin.P19);
    }

    // In the editor's simulator a clicked pin reads low until its pull is set again.
    //% shim=TD_NOOP
    function releaseClickedPin(pin: number, role: number): void {
        if (role < BUTTON_TO_3V) pins.setPull(pin, PinPullMode.PullUp);
    }
}
