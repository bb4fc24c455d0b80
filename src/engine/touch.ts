// Finds the sprites that have come into contact, and runs their handlers.
//
// A cell is packed into one number, (x << 14) + y, which sorts from left to right. A sprite's `low` is its
// top-left cell and its `high` is the cell below its bottom-right one. Then low - high has both bits of SIGNS
// set exactly when `low` is neither to the right of that sprite nor below it. With NaN it has neither.
namespace pixelPlay.touch {
    export const COLUMN_SHIFT = 14;
    const SIGNS = -0x20000000 + 0x2000;
    // From `high` to the far end of the next column, where a sprite that it has swapped with would be.
    const REACH = (1 << COLUMN_SHIFT) + 0x1000;

    /** Sorted by their left sides, each sprite need only be tested against the few that follow it closely. */
    export function testAll(): void {
        const list = sprites.all;
        const count = list.length;
        sprites.each(list, noteAndSort);
        sprites.each(list, (sprite: Sprite, index: number) => {
            const furthest = sprite.high + REACH;
            for (let next = index + 1; next < count; next++) {
                const other = list[next];
                if (other.low > furthest) return;
                test(sprite, other);
            }
        });
    }

    /** Notes where a sprite is, since handlers may move it during the test, and sorts it among those before. */
    function noteAndSort(sprite: Sprite, index: number): void {
        const x = sprite.x;
        const y = sprite.y;
        const low = (x.cell << COLUMN_SHIFT) + y.cell;
        const high = ((x.size - 1) << COLUMN_SHIFT) + y.size + low;
        sprite.oldLow = sprite.low;
        sprite.oldHigh = sprite.high;
        sprite.low = low;
        sprite.high = high;
        const list = sprites.all;
        while (index > 0) {
            const before = list[index - 1];
            if (before.low <= low) return;
            list[index] = before;
            index--;
            list[index] = sprite;
        }
    }

    function test(sprite: Sprite, other: Sprite): void {
        const low = sprite.low;
        const high = sprite.high;
        const oldLow = sprite.oldLow;
        const oldHigh = sprite.oldHigh;
        if (overlap(other.low, other.high, low, high) !== SIGNS) {
            // They have passed through each other if each is now where the other was.
            if (overlap(other.oldLow, other.oldHigh, low, high) !== SIGNS) return;
            if (overlap(other.low, other.high, oldLow, oldHigh) !== SIGNS) return;
        }
        if (overlap(other.oldLow, other.oldHigh, oldLow, oldHigh) !== SIGNS) report(sprite, other);
    }

    /** SIGNS if two boxes share a cell. */
    function overlap(low: number, high: number, otherLow: number, otherHigh: number): number {
        return (low - otherHigh) & (otherLow - high) & SIGNS;
    }

    function report(sprite: Sprite, other: Sprite): void {
        const kind = sprite.kind;
        const otherKind = other.kind;
        if ((kind | otherKind) >= sprites.REMOVED) return;
        if (rounds.phase > rounds.Phase.Paused) return;
        events.emit(events.forKind(kind, otherKind) + events.TOUCH, sprite, other);
        if (kind !== otherKind) events.emit(events.forKind(otherKind, kind) + events.TOUCH, other, sprite);
    }
}
