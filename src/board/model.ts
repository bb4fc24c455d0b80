// Which machine the program is running on.
namespace pixelPlay.board {
    const V1_RAM_BYTES = 0x4000;
    const V2_RAM_BYTES = 0x20000;

    // The simulator is neither.
    //% whenUsed
    export const isV1 = control.ramSize() === V1_RAM_BYTES;
    //% whenUsed
    export const isV2 = control.ramSize() === V2_RAM_BYTES;

    let warnings: string[] | undefined;

    /** Writes a line to the simulator's console, once. It costs nothing on a board. */
    //% shim=TD_NOOP
    export function warn(message: string): void {
        if (!warnings) warnings = [];
        if (warnings.indexOf(message) >= 0) return;
        warnings.push(message);
        console.log("Pixel Play: " + message);
    }
}
