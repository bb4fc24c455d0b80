// A gamepad's vibration motor.
namespace pixelPlay.motor {
    /** Switches the motor on (1) or off (0). It is unset when there is no motor. */
    let drive: ((level: number) => void) | undefined;
    let isRunning = false;
    let stopMs = 0;

    /** Takes over a motor and switches it off. */
    export function connect(newDrive: ((level: number) => void) | undefined): void {
        if (isRunning) set(0);
        drive = newDrive;
        set(0);
    }

    export function run(ms: number): void {
        stopMs = control.millis() + ms;
        clock.onTick(stopWhenDue);
        isRunning = true;
        set(1);
    }

    function stopWhenDue(): void {
        if (clock.nowMs < stopMs) return;
        if (isRunning) set(0);
        isRunning = false;
    }

    function set(level: number): void {
        if (drive) drive(level);
    }
}
