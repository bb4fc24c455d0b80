// The inner loop of every event. Core's `indexOf` ignores where it is asked to start, on a board.
namespace pixelPlay.board {
    /** The first place after `place` that holds a small whole number, or else the length of the list. */
    //% shim=pixelPlay_nextPlaceOf
    export function nextPlaceOf(list: number[], value: number, place: number): number {
        const next = list.indexOf(value | 0, place + 1);
        return next < 0 ? list.length : next;
    }
}
