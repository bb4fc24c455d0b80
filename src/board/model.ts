// Which machine the program is running on.
namespace pixelPlay.board {
    // The simulator has neither amount.
    const V1_RAM_BYTES = 0x4000;
    export const V2_RAM_BYTES = 0x20000;

    //% whenUsed
    export const isV1 = control.ramSize() === V1_RAM_BYTES;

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
