// A gamepad's vibration motor.
namespace pixelPlay.motor {
    // The Yahboom's motor is channel 0 of a PCA9685.
    const PCA9685_ADDRESS = 0x41;
    const FULL_OFF_AT = 5;

    //% whenUsed
    let stopMs = events.on(events.TICK, stopWhenDue);
    // It starts true because a PCA9685 keeps its motor running through a reset of the micro:bit.
    let mayBeRunning = true;

    export function run(ms: number): void {
        stopMs = control.millis() + ms;
        mayBeRunning = true;
        set(1);
    }

    function stopWhenDue(): void {
        if (mayBeRunning) if (clock.nowMs >= stopMs) set(0);
    }

    function set(level: number): void {
        if (gamepads.current === undefined) return;
        mayBeRunning = level === 1;
        if (gamepads.current === Gamepad.Yahboom) setYahboom(level);
        for (let slot = 0; slot < pad.SLOTS; slot++) {
            const offLevel = pad.roles[slot] - pad.MOTOR;
            if (offLevel >= 0) pins.digitalWritePin(pad.PINS[slot], level ^ offLevel);
        }
    }

    function setYahboom(level: number): void {
        // Pairs of register and value: wake up, full on, and full off, which overrides it.
        const writes = hex`00 00  07 10  09 10`.slice(0);
        if (level === 1) writes[FULL_OFF_AT] = 0;
        for (let at = 0; at < writes.length; at += 2) board.transfer(writes, at, 2, PCA9685_ADDRESS);
    }
}
