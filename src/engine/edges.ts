// Moves a track by one cell, and applies its sprite's rule at the edges of the screen.
namespace pixelPlay.edges {
    /** Where a sprite ends up if it is sent to a cell that may be off the screen. */
    export function fit(sprite: Sprite, track: tracks.Track, cell: number): number {
        if (sprite.rule === EdgeRule.Leave) return cell;
        const last = tracks.lastCell(track);
        if (sprite.rule !== EdgeRule.Wrap) return Math.clamp(0, last, cell);
        const wrapped = cell % (last + 1);
        return wrapped < 0 ? wrapped + last + 1 : wrapped;
    }

    /** Travels one of the cells that the track owes. */
    export function walk(sprite: Sprite, track: tracks.Track): void {
        const way = track.owed > 0 ? 1 : -1;
        track.owed = track.owed - way;
        if (track.cell === (way > 0 ? tracks.lastCell(track) : 0)) cross(sprite, track, way);
        else shift(sprite, track, way);
    }

    function shift(sprite: Sprite, track: tracks.Track, way: number): void {
        const cell = track.cell + way;
        track.cell = cell;
        track.moved = way;
        track.isBlocked = false;
        if (way < 0) {
            if (cell + track.size <= 0) sprites.remove(sprite);
        } else if (cell >= screen.cellsAlong(track.axis)) {
            sprites.remove(sprite);
        }
    }

    function cross(sprite: Sprite, track: tracks.Track, way: number): void {
        const cell = track.cell;
        const speed = track.speed;
        if (track.isBlocked === false) {
            const trigger = hooks.EDGE + (sprite.kind << 3);
            const nearEdge = track.axis === Axis.LeftRight ? Edge.Left : Edge.Top;
            hooks.fire(trigger + nearEdge + (way > 0 ? 1 : 0), sprite);
            hooks.fire(trigger + Edge.Any, sprite);
        }
        // A handler that has moved the sprite, or turned it round, has settled the matter.
        if (track.cell !== cell) return;
        if ((track.speed ^ speed) < 0) return;

        if (sprite.rule === EdgeRule.Leave) {
            shift(sprite, track, way);
        } else if (sprite.rule === EdgeRule.Stop) {
            track.owed = 0;
            track.isBlocked = true;
        } else if (sprite.rule === EdgeRule.Wrap) {
            track.cell = fit(sprite, track, cell + way);
        } else {
            tracks.head(track, -way);
            if (track.owed * way > 0) track.owed = -track.owed;
            if (tracks.lastCell(track) > 0) shift(sprite, track, -way);
        }
    }
}
