// Bounces one sprite off another.
namespace pixelPlay.bounce {
    export function off(sprite: Sprite, other: Sprite): void {
        const axis = axisOf(sprite, other);
        const track = sprites.trackOf(sprite, axis);
        const wall = sprites.trackOf(other, axis);
        const before = wall.cell - track.size;
        const beyond = wall.cell + wall.size;
        // Back the way it came, unless the edge of the screen leaves no room there.
        let way = sideCameFrom(track, wall) || sideNow(track, wall);
        if (before < 0) way = 1;
        else if (beyond > tracks.lastCell(track)) way = -1;

        track.cell = way < 0 ? Math.min(track.cell, before) : Math.max(track.cell, beyond);
        track.moved = 0;
        tracks.head(track, way);
        tracks.noteJump();
        if (other.kind !== Kind.Player) return;
        aim(sprites.trackOf(sprite, axis ^ 1), sprites.trackOf(other, axis ^ 1), Math.abs(track.speed));
    }

    /** The axis along which the sprite turns back. */
    function axisOf(sprite: Sprite, other: Sprite): Axis {
        // A paddle always sends a ball away from its face, even if it slides into the ball end first.
        const isSquare = other.x.size === other.y.size;
        const face = other.x.size < other.y.size ? Axis.LeftRight : Axis.UpDown;
        if (other.kind === Kind.Player) {
            if (isSquare === false) return face;
            if (isAtEdge(other.y) !== isAtEdge(other.x))
                return isAtEdge(other.x) ? Axis.LeftRight : Axis.UpDown;
        }
        const cameAcross = Math.abs(sideCameFrom(sprite.x, other.x));
        const cameDown = Math.abs(sideCameFrom(sprite.y, other.y));
        if (cameAcross !== cameDown) return cameAcross > cameDown ? Axis.LeftRight : Axis.UpDown;
        // It hit a corner.
        if (isSquare) if (Math.abs(sprite.x.speed) > Math.abs(sprite.y.speed)) return Axis.LeftRight;
        return face;
    }

    function isAtEdge(track: tracks.Track): boolean {
        return Math.min(track.cell, tracks.lastCell(track) - track.cell) === 0;
    }

    /** -1 if the track was wholly before the wall a beat ago, 1 if it was wholly beyond, and otherwise 0. */
    function sideCameFrom(track: tracks.Track, wall: tracks.Track): number {
        const distance = track.cell - track.moved - (wall.cell - wall.moved);
        if (distance <= -track.size) return -1;
        return distance >= wall.size ? 1 : 0;
    }

    function sideNow(track: tracks.Track, wall: tracks.Track): number {
        const ahead =
            track.speed !== 0 ? -track.speed : tracks.doubleMiddle(track) - tracks.doubleMiddle(wall);
        return ahead > 0 ? 1 : -1;
    }

    /** The middle of a paddle sends a ball straight back, and its ends send it off at 45 degrees. */
    function aim(track: tracks.Track, paddle: tracks.Track, forwardSpeed: number): void {
        const furthest = paddle.size + track.size - 2;
        if (furthest === 0) return;
        const offset = numbers.whole(tracks.doubleMiddle(track) - tracks.doubleMiddle(paddle), furthest);
        track.speed = Math.idiv(forwardSpeed * offset, furthest);
        track.fraction = track.owed = 0;
    }
}
