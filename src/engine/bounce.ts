// Bounces one sprite off another.
namespace pixelPlay.bounce {
    export function off(sprite: Sprite, other: Sprite): void {
        const axis = axisOf(sprite, other);
        const track = tracks.of(sprite, axis);
        const wall = tracks.of(other, axis);
        const before = wall.cell - track.size;
        const beyond = wall.cell + wall.size;
        // Back the way it came, unless the edge of the screen leaves no room there.
        let way = sideCameFrom(sprite, other, axis);
        if (way === 0) way = track.speed < 0 ? 1 : -1;
        if (before < 0) way = 1;
        else if (beyond > tracks.lastCell(sprite, axis)) way = -1;

        if ((track.speed ^ way) < 0) tracks.reverse(track);
        if ((track.progress ^ way) < 0) track.progress = 0;
        tracks.place(
            sprite,
            axis,
            way < 0 ? Math.min(track.cell, before) : Math.max(track.cell, beyond),
            track.size
        );
        if (other.kind !== Kind.Player) return;
        aim(tracks.of(sprite, axis ^ 1), tracks.of(other, axis ^ 1), Math.abs(track.speed));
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
        if (distance + tracks.of(sprite, axis).size <= 0) return -1;
        return distance >= tracks.of(other, axis).size ? 1 : 0;
    }

    function cellBefore(sprite: Sprite, axis: Axis): number {
        const packed = sprite.oldLow;
        if (numbers.isNumber(packed) === false) return tracks.of(sprite, axis).cell;
        const x = (packed + (1 << (touch.COLUMN_SHIFT - 1))) >> touch.COLUMN_SHIFT;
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
