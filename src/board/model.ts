// Which machine the program is running on.
namespace pixelPlay.board {
    const V1_RAM_BYTES = 0x4000;
    const V2_RAM_BYTES = 0x20000;

    /** Picks the value for this machine. */
    export function choose(onV1: number, onV2: number, inSimulator: number): number {
        const ramBytes = control.ramSize();
        if (ramBytes <= V1_RAM_BYTES) return onV1;
        return ramBytes <= V2_RAM_BYTES ? onV2 : inSimulator;
    }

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
