// Finds the sprites that have come into contact, and runs their handlers.
//
// A cell is packed into one number, (x << 14) + y. Subtracting two of them subtracts both parts at once, and
// neither part is negative exactly when no bit of SIGNS is set. Packed cells also sort from left to right.
namespace pixelPlay.touch {
    const COLUMN_SHIFT = 14;
    const SIGNS = -0x20000000 | 0x2000;
    // From a sprite's last cell to the far end of the next column, where one that it swapped with would be.
    const REACH = (1 << COLUMN_SHIFT) + 0x1000;

    /** For each kind, a mask of the kinds that it has a handler with. */
    //% whenUsed
    const partners = control.createBuffer(sprites.REMOVED + 1);

    export function watch(kind: Kind, otherKind: Kind): void {
        partners[kind] = partners[kind] | (1 << otherKind);
        partners[otherKind] = partners[otherKind] | (1 << kind);
        motion.testTouches = testAll;
    }

    /** Whether two sprites share a cell now. */
    export function overlap(sprite: Sprite, other: Sprite): boolean {
        return overlapAlong(sprite.x, other.x) && overlapAlong(sprite.y, other.y);
    }

    function overlapAlong(track: tracks.Track, other: tracks.Track): boolean {
        const distance = track.cell - other.cell;
        return ((distance + track.size - 1) | (other.size - 1 - distance)) >= 0;
    }

    function pack(x: number, y: number): number {
        return (x << COLUMN_SHIFT) + y;
    }

    /** Sorted by their left sides, each sprite need only be tested against the few that follow it closely. */
    function testAll(): void {
        const all = sprites.all;
        const count = all.length;
        for (let i = 0; i < count; i++) noteAndSort(all, i);
        for (let i = 0; i < count; i++) {
            const sprite = all[i];
            const kinds = partners[sprite.kind];
            if (kinds === 0) continue;
            const furthest = sprite.high + REACH;
            for (let j = i + 1; j < count; j++) {
                const other = all[j];
                if (other.low > furthest) break;
                if (((kinds >> other.kind) & 1) !== 0) test(sprite, other);
            }
        }
    }

    /** Notes where a sprite is, since handlers may move it during the test, and sorts it among those before. */
    function noteAndSort(all: Sprite[], index: number): void {
        const sprite = all[index];
        const x = sprite.x;
        const y = sprite.y;
        const low = (x.cell << COLUMN_SHIFT) + y.cell;
        sprite.lowBefore = sprite.low;
        sprite.highBefore = sprite.high;
        sprite.low = low;
        sprite.high = low + ((x.size - 1) << COLUMN_SHIFT) + y.size - 1;
        for (let at = index; at > 0; at--) {
            const before = all[at - 1];
            if (before.low <= low) return;
            all[at] = before;
            all[at - 1] = sprite;
        }
    }

    function test(sprite: Sprite, other: Sprite): void {
        // Two boxes overlap when each one's high corner is at or beyond the other's low corner.
        const past = sprite.high - other.low;
        const otherPast = other.high - sprite.low;
        const pastBefore = sprite.highBefore - other.lowBefore;
        const otherPastBefore = other.highBefore - sprite.lowBefore;
        if (((past | otherPast) & SIGNS) !== 0) {
            // They may have met half way, passing through each other.
            if ((((past + pastBefore) | (otherPast + otherPastBefore)) & SIGNS) !== 0) return;
            if ((distanceJumped(sprite) | distanceJumped(other)) !== 0) return;
        }
        if (((pastBefore | otherPastBefore) & SIGNS) !== 0) report(sprite, other);
    }

    function distanceJumped(sprite: Sprite): number {
        return sprite.low - sprite.lowBefore - pack(sprite.x.moved, sprite.y.moved);
    }

    function report(sprite: Sprite, other: Sprite): void {
        const kind = sprite.kind;
        const otherKind = other.kind;
        if (kind === sprites.REMOVED) return;
        if (rounds.phase !== rounds.Phase.Playing) return;
        hooks.fire(hooks.TOUCH + (kind << 3) + otherKind, sprite, other);
        if (kind !== otherKind) hooks.fire(hooks.TOUCH + (otherKind << 3) + kind, other, sprite);
    }
}
