// Moves a sprite with keys or a dial: one cell for each press, and then steadily while the key is held.
namespace pixelPlay.steering {
    // A or B held alone for longer than this is steering, and not the first half of A+B.
    const CHORD_STEPS = 18;

    /** By grid: 9, 15, 30 and 75 cells a second. */
    export function defaultSpeed(): number {
        return hex`09 0f 1e 4b`[screen.grid] * tracks.THOUSAND;
    }

    /** @param speed thousandths of a cell a second, or 0 for the default */
    export function attach(sprite: Sprite, axis: Axis, speed: number, player: Player): void {
        // The track that A, B and the dial move.
        const track = axis === Axis.UpDown ? sprite.y : sprite.x;
        let heldSteps = 0;
        let charge = 0;
        let cellBeforeChord = track.cell;
        let dialLevel = dials.NONE;

        sprite.pilot = (presses: number, isStep: boolean) => {
            if (mayBeChord(presses, heldSteps) === false) cellBeforeChord = track.cell + track.owed;
            if (push(sprite, axis, keys.steering(presses, player, axis), 1)) heldSteps = charge = 0;
            if ((presses & keys.CHORD) !== 0) {
                if (keys.steering(keys.A, player, axis) !== 0) tracks.jump(track, cellBeforeChord);
            }
            if (isStep === false) return;

            const directions = keys.steering(keys.held, player, axis);
            heldSteps = directions === 0 ? 0 : heldSteps + 1;
            // By grid: the steps before a held key repeats. Cells wait a little, and pixels move at once.
            if (heldSteps > hex`0c 0a 08 00`[screen.grid]) {
                charge += speed > 0 ? speed : defaultSpeed();
                push(sprite, axis, directions, Math.idiv(charge, tracks.CELL));
                charge %= tracks.CELL;
            }
            const level = dials.level(player);
            if (level === dialLevel) return;
            dialLevel = level;
            tracks.travel(track, dials.position(level, tracks.lastCell(track)) - track.cell - track.owed);
        };
    }

    /** Whether what A and B have done since the first of them went down may still turn out to be "fire". */
    function mayBeChord(presses: number, heldSteps: number): boolean {
        const heldBefore = keys.held & keys.A_AND_B & (presses ^ -1);
        if (heldBefore === keys.A_AND_B) return true;
        if (heldBefore !== 0) if (heldSteps <= CHORD_STEPS) return true;
        return false;
    }

    /** Returns whether any direction was asked for. */
    function push(sprite: Sprite, axis: Axis, directions: number, cells: number): boolean {
        if (directions === 0) return false;
        if (axis !== Axis.UpDown) tracks.travel(sprite.x, keys.way(directions, Axis.LeftRight) * cells);
        if (axis !== Axis.LeftRight) tracks.travel(sprite.y, keys.way(directions, Axis.UpDown) * cells);
        return true;
    }
}
