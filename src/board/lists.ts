// The inner loop of every event. Core's `indexOf` ignores where it is asked to start, on a board.
namespace pixelPlay.board {
    /** A small whole number. With this type it reaches the assembly as a list holds it, and is not converted. */
    type Small = number | object;

    /** The first place after `place` that holds `value`, or else the length of the list. */
    //% shim=pixelPlay_nextPlaceOf
    export function nextPlaceOf(list: number[], value: Small, place: Small): number {
        const next = list.indexOf(value as number, (place as number) + 1);
        return next < 0 ? list.length : next;
    }
}
