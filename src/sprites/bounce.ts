// Bounces one sprite off another, by where they were at the touch test before they met.
namespace pixelPlay.bounce {
    const COLUMN_BITS = -0x4000;

    export function off(sprite: Sprite, other: Sprite): void {
        const wider = other.x.size - other.y.size;
        // Less than 0 for turning back across. A corner counts as the longer side.
        let lead =
            (sideCameFrom(sprite, other, Axis.UpDown) & 1) -
            (sideCameFrom(sprite, other, Axis.LeftRight) & 1);
        if (lead === 0) lead = wider;
        if (other.kind !== Kind.Player) {
            offWall(sprite, other, lead < 0 ? Axis.LeftRight : Axis.UpDown);
            return;
        }
        // A paddle always sends a ball away from its face, even if it slides into the ball end first.
        if (wider !== 0) lead = wider;
        else if (cellsToEdge(other.y, Axis.UpDown) === 0) lead = 1;
        else if (cellsToEdge(other.x, Axis.LeftRight) === 0) lead = -1;
        const axis = lead < 0 ? Axis.LeftRight : Axis.UpDown;
        aim(sprites.along(sprite, axis ^ 1), sprites.along(other, axis ^ 1), turnBack(sprite, other, axis));
    }

    function cellsToEdge(track: tracks.Track, axis: Axis): number {
        return Math.min(tracks.lastCell(track, axis) - track.cell, track.cell);
    }

    /** The middle of a paddle sends a ball straight back, and its ends send it off at 45 degrees. */
    function aim(track: tracks.Track, paddle: tracks.Track, forwardSpeed: number): void {
        const furthest = paddle.size + track.size - 2;
        if (furthest === 0) return;
        const offset = numbers.whole(tracks.doubleMiddle(track) - tracks.doubleMiddle(paddle), furthest);
        tracks.setMotion(track, Math.idiv(forwardSpeed * offset, furthest), 0);
    }

    /** The other may be one piece of a longer wall, and the bounce must not end in the next piece. */
    function offWall(sprite: Sprite, other: Sprite, axis: Axis): void {
        const back = sprite.oldLow - sprite.low;
        let along = (back + touch.HALF_COLUMN) & COLUMN_BITS;
        if (axis === Axis.UpDown) along = back - along;
        const piece = pieceAt(sprite, other, along, other);
        if (piece) {
            turnBack(sprite, piece, axis ^ 1);
            // Unless this is the inside of a corner, it has met the side of the wall, and that is the whole bounce.
            if (pieceAt(sprite, other, back - along, sprite) === undefined) return;
        }
        turnBack(sprite, other, axis);
    }

    /** What the sprite would be in, of the other's kind, if it had been this much further at the touch test. */
    function pieceAt(sprite: Sprite, other: Sprite, shift: number, ignored: Sprite): Sprite | undefined {
        const kind = other.kind & (sprites.REMOVED - 1);
        const low = sprite.low + shift;
        const high = sprite.high + shift;
        for (let index = sprites.all.length - 1; index >= 0; index--) {
            const piece = sprites.all[index];
            if (piece.kind !== kind) continue;
            if (touch.gap(low, high, piece.low, piece.high) !== 0) continue;
            if (piece !== sprite) if (piece !== ignored) return piece;
        }
        const tile = terrain.tileIn(low, high);
        if (tile) if (tile.kind === kind) return tile;
        return undefined;
    }

    /** Returns how fast the sprite goes along the axis. */
    function turnBack(sprite: Sprite, other: Sprite, axis: Axis): number {
        const track = sprites.along(sprite, axis);
        const wall = sprites.along(other, axis);
        const size = track.size;
        const cell = track.cell;
        const speed = track.speed;
        const before = wall.cell - size;
        const beyond = wall.cell + wall.size;
        // Back the way it came, unless the edge of the field leaves no room there.
        let way = sideCameFrom(sprite, other, axis);
        if (way === 0) way = speed < 0 ? 1 : -1;
        if (before < 0) way = 1;
        else if (tracks.lastCell(track, axis) < beyond) way = -1;
        send(track, way);
        // Two of a kind have one touch between them, so that turns both.
        if (sprite.kind === other.kind) send(wall, -way);
        tracks.place(track, way < 0 ? Math.min(cell, before) : Math.max(cell, beyond), size);
        return Math.abs(speed);
    }

    function send(track: tracks.Track, way: number): void {
        if ((track.speed ^ way) < 0) tracks.reverse(track);
        if ((track.progress ^ way) < 0) track.progress = 0;
    }

    /** -1 if the sprite was wholly before the other until they touched, 1 if wholly beyond, and otherwise 0. */
    function sideCameFrom(sprite: Sprite, other: Sprite, axis: Axis): number {
        return reaches(other.oldLow - sprite.oldHigh, axis) - reaches(sprite.oldLow - other.oldHigh, axis);
    }

    /** Given one box's `low` less another's `high`: 1 if the other reaches as far as it along an axis, or else 0. */
    function reaches(difference: number, axis: Axis): number {
        if (axis === Axis.UpDown) return (difference >> (touch.COLUMN_SHIFT - 1)) & 1;
        return difference < touch.HALF_COLUMN ? 1 : 0;
    }
}
