// Bounces one sprite off another.
namespace pixelPlay.bounce {
    // Half of what a column adds to a packed cell, so that a row above the screen unpacks rightly.
    const HALF_COLUMN = 0x2000;

    export function off(sprite: Sprite, other: Sprite): void {
        const axis = axisOf(sprite, other);
        const track = tracks.of(sprite, axis);
        const wall = tracks.of(other, axis);
        const size = track.size;
        const cell = track.cell;
        const speed = track.speed;
        const wallCell = wall.cell;
        const before = wallCell - size;
        const beyond = wall.size + wallCell;
        // Back the way it came, unless the edge of the screen leaves no room there.
        let way = sideCameFrom(sprite, other, axis);
        if (way === 0) way = speed < 0 ? 1 : -1;
        if (before < 0) way = 1;
        else if (tracks.lastCell(sprite, axis) < beyond) way = -1;

        if ((speed ^ way) < 0) tracks.reverse(track);
        if ((track.progress ^ way) < 0) track.progress = 0;
        const clear = way < 0 ? Math.min(cell, before) : Math.max(cell, beyond);
        tracks.place(sprite, axis, clear, size);
        if (other.kind !== Kind.Player) return;
        const side = axis ^ 1;
        aim(tracks.of(sprite, side), tracks.of(other, side), Math.abs(speed));
    }

    /** The axis along which the sprite turns back. */
    function axisOf(sprite: Sprite, other: Sprite): Axis {
        const wider = other.x.size - other.y.size;
        // A paddle always sends a ball away from its face, even if it slides into the ball end first.
        if (other.kind === Kind.Player) {
            if (wider !== 0) return wider < 0 ? Axis.LeftRight : Axis.UpDown;
            if (cellsToEdge(other, Axis.UpDown) === 0) return Axis.UpDown;
            if (cellsToEdge(other, Axis.LeftRight) === 0) return Axis.LeftRight;
        }
        if (sideCameFrom(sprite, other, Axis.LeftRight) === 0) return Axis.UpDown;
        if (sideCameFrom(sprite, other, Axis.UpDown) === 0) return Axis.LeftRight;
        // It hit a corner, which counts as the longer side.
        return wider < 0 ? Axis.LeftRight : Axis.UpDown;
    }

    function cellsToEdge(sprite: Sprite, axis: Axis): number {
        const cell = tracks.of(sprite, axis).cell;
        return Math.min(tracks.lastCell(sprite, axis) - cell, cell);
    }

    /** -1 if the sprite was wholly before the other until they touched, 1 if wholly beyond, and otherwise 0. */
    function sideCameFrom(sprite: Sprite, other: Sprite, axis: Axis): number {
        const distance = cellBefore(sprite, axis) - cellBefore(other, axis);
        if (tracks.of(sprite, axis).size + distance <= 0) return -1;
        return tracks.of(other, axis).size <= distance ? 1 : 0;
    }

    function cellBefore(sprite: Sprite, axis: Axis): number {
        const packed = sprite.oldLow;
        if (numbers.isNumber(packed) === false) return tracks.of(sprite, axis).cell;
        const x = (packed + HALF_COLUMN) >> touch.COLUMN_SHIFT;
        return axis === Axis.LeftRight ? x : packed - (x << touch.COLUMN_SHIFT);
    }

    /** The middle of a paddle sends a ball straight back, and its ends send it off at 45 degrees. */
    function aim(track: tracks.Track, paddle: tracks.Track, forwardSpeed: number): void {
        const furthest = paddle.size + track.size - 2;
        if (furthest === 0) return;
        const offset = numbers.whole(tracks.doubleMiddle(track) - tracks.doubleMiddle(paddle), furthest);
        track.speed = Math.idiv(forwardSpeed * offset, furthest);
        track.progress = 0;
    }
}
