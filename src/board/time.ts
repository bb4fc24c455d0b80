// The time, without the drift of V1's runtime, which loses some 7 microseconds at every pause and event.
namespace pixelPlay.board {
    let lostMs = 0;

    /**
     * Milliseconds since about power-on. On V1 the runtime's clock counts the turns of its free-running 65 ms timer,
     * which gives the rest. So calls may be far apart: only a loss of over 32 ms between two is not made up.
     */
    export function millis(): number {
        const runtimeMs = control.millis();
        if (isV1) lostMs = timerLeadMs(runtimeMs + lostMs) + lostMs;
        return runtimeMs + lostMs;
    }

    /**
     * How far V1's TIMER1 was ahead of `ms` when the runtime last read it, from -32 to 31.
     * It only reads a register, and one that Bluetooth leaves alone.
     */
    //% shim=pixelPlay_timerLeadMs
    function timerLeadMs(_ms: number): number {
        return 0;
    }
}
