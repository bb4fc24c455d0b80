// The keys of the panel under the editor's simulator. None of this is in a board's program.
namespace pixelPlay.panelKeys {
    /** The keys that have been down at any time between the last two samples. */
    export let down = 0;

    let held: number | undefined;
    let tapped = 0;

    //% shim=TD_NOOP
    export function sample(): void {
        if (held === undefined) shield.listen(note);
        held = (held as number) | 0;
        down = held | tapped;
        tapped = 0;
    }

    /** The panel's controls are in the order of Key, with its menu button as fire. */
    function note(control: shield.Control, isDown: boolean): void {
        const key = 1 << control;
        if (isDown) tapped |= key;
        held = ((held as number) & ~key) | (isDown ? key : 0);
    }
}
