// Takes a sprite out of a solid that a block has put it in, or has put on it.
namespace pixelPlay.eviction {
    /** How far it looks for room, first cell by cell and then tile by tile. */
    const NEAR_CELLS = 8;
    const FAR_TILES = 32;

    //% whenUsed
    export const part = events.on(events.MOVED, evictAll);

    function evictAll(changes: number): void {
        if (changes !== 0) sprites.each(evict);
    }

    function evict(sprite: Sprite): void {
        const kind = sprite.kind;
        let set = solidity.solidKinds();
        const fixed = set - solidity.pushableKinds();
        // Walls may overlap each other, and a crate may be on top of what lies about.
        if (kind !== Kind.Player) if (kinds.countIn(fixed, kind) !== 0) return;
        if (kinds.countIn(kinds.SCENERY, kind) !== 0) set = fixed;
        if (probe.isIn(sprite, 0, set) === false) return;
        if (kinds.countIn(kinds.MISSILES, kind) !== 0) {
            contacts.meet(sprite, Axis.LeftRight);
            sprites.remove(sprite);
            return;
        }
        // It looks only once for each place, since looking in vain takes long. The slot holds one more.
        const place = touch.lowOf(sprite) + 1;
        if (extras.get(sprite, extras.Slot.BuriedAt) === place) return;
        board.warn(
            "a sprite was inside something solid, so it goes to the nearest free place, if there is one."
        );
        if (search(sprite, set, 0, NEAR_CELLS) === true) return;
        const shift = screen.tileShift();
        const tilesAway = (screen.cellsAlong(Axis.LeftRight) + screen.cellsAlong(Axis.UpDown)) >> shift;
        if (search(sprite, set, shift, Math.min(tilesAway, FAR_TILES)) === false)
            extras.set(sprite, extras.Slot.BuriedAt, place);
    }

    /** Tries places that are `1 << shift` cells apart, in ever wider diamonds, each from its top. */
    function search(sprite: Sprite, set: number, shift: number, rings: number): boolean {
        const x = sprite.x;
        const y = sprite.y;
        for (let ring = 0; ring <= rings; ring++) {
            for (let down = -ring; down <= ring; down++) {
                const across = ring - Math.abs(down);
                for (let turn = -1; turn <= 1; turn += 2) {
                    const left = ((x.cell >> shift) + across * turn) << shift;
                    const top = ((y.cell >> shift) + down) << shift;
                    const room =
                        (tracks.lastCell(x, Axis.LeftRight) - left) | (tracks.lastCell(y, Axis.UpDown) - top);
                    if ((left | top | room) < 0) continue;
                    if (probe.isIn(sprite, touch.pack(left - x.cell, top - y.cell), set) === true) continue;
                    tracks.jump(x, left);
                    tracks.jump(y, top);
                    return true;
                }
            }
        }
        return false;
    }
}
