// On the finer grids, a steered sprite that just misses a gap slides into it.
namespace pixelPlay.gaps {
    /** Moves a sprite sideways, if that lets it go on. */
    export function slideInto(sprite: Sprite, axis: Axis, way: number, obstacles: number): void {
        if (sprite.pilot === undefined) return;
        // A follower lines itself up, and a sprite that stands near the end of a ledge must not slip off it.
        if (extras.get(sprite, extras.Slot.Waypoint) !== 0) return;
        if (gravity.along(sprite, axis) * way > 0) return;
        const side = axis ^ 1;
        const track = sprites.along(sprite, side);
        // Never against the way that it is going or is being steered, or it could not get round a corner.
        let bias = track.speed;
        if (bias === 0)
            bias = keys.way(keys.ofEither(keys.held) & (side === 0 ? keys.ALL : keys.DIRECTIONS), side);
        for (let turn = -1; turn <= 1; turn += 2) {
            if (bias * turn < 0) continue;
            // That is 3 pixels, or one cell of 4.
            for (let cells = turn; cells * turn <= screen.tileShift(); cells += turn) {
                const cell = track.cell + cells;
                const shift = touch.packAlong(side, cells);
                if ((cell | (tracks.lastCell(track, side) - cell)) < 0) break;
                if (probe.isIn(sprite, shift, obstacles) === true) break;
                if (probe.isIn(sprite, touch.packAlong(axis, way) + shift, obstacles) === true) continue;
                tracks.moveTo(track, cell);
                return;
            }
        }
    }
}
