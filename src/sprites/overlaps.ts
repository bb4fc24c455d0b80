// Which sprites share a cell at this moment, and where there is room for one.
namespace pixelPlay.overlaps {
    const RANDOM_TRIES = 8;

    export function between(sprite: Sprite, other: Sprite): boolean {
        if ((margin(sprite.x, other.x) | margin(sprite.y, other.y)) < 0) return false;
        return sprite !== other;
    }

    /** Negative if two tracks share no cell. */
    function margin(track: tracks.Track, other: tracks.Track): number {
        const distance = track.cell - other.cell;
        return (track.size + distance - 1) | (other.size - distance - 1);
    }

    /** Leaves the sprite where it is if there is no free place. */
    export function moveToFreePlace(sprite: Sprite): void {
        const x = sprite.x;
        const y = sprite.y;
        const oldX = x.cell;
        const oldY = y.cell;
        if (tryAtRandom(sprite) || search(sprite)) {
            tracks.jump(sprite, Axis.LeftRight, x.cell);
            tracks.jump(sprite, Axis.UpDown, y.cell);
        } else {
            x.cell = oldX;
            y.cell = oldY;
        }
    }

    function tryAtRandom(sprite: Sprite): boolean {
        for (let tries = 0; tries < RANDOM_TRIES; tries++) {
            sprite.x.cell = randint(0, tracks.lastCell(sprite, Axis.LeftRight));
            sprite.y.cell = randint(0, tracks.lastCell(sprite, Axis.UpDown));
            if (blocker(sprite) === undefined) return true;
        }
        return false;
    }

    /** Goes along each row, skipping over whatever is in the way, and down to where the first of those ends. */
    function search(sprite: Sprite): boolean {
        const x = sprite.x;
        const y = sprite.y;
        y.cell = 0;
        while (y.cell <= tracks.lastCell(sprite, Axis.UpDown)) {
            let nextRow = screen.height;
            x.cell = 0;
            while (x.cell <= tracks.lastCell(sprite, Axis.LeftRight)) {
                const other = blocker(sprite);
                if (other === undefined) return true;
                x.cell = other.x.cell + other.x.size;
                nextRow = Math.min(nextRow, other.y.cell + other.y.size);
            }
            y.cell = nextRow;
        }
        return false;
    }

    function blocker(sprite: Sprite): Sprite | undefined {
        for (let index = sprites.all.length - 1; index >= 0; index--) {
            const other = sprites.all[index];
            if (other.kind !== sprites.REMOVED) if (between(sprite, other)) return other;
        }
        return undefined;
    }
}
