// Looks for a tile or a sprite in a box. Finding a tile makes nothing on the heap.
namespace pixelPlay.probe {
    /** What the last search found: a sprite, or else a tile. */
    export let sprite: Sprite | undefined;
    export let tile: number;

    //% whenUsed
    const part = events.on(events.CREATED, noteKind);
    /** The kinds that there have been sprites of. In most maps no solid is among them, so no sprite is looked at. */
    let spriteKinds = 0;

    /** Whether a sprite would be in something of a set of kinds, if it were this much further. */
    export function isIn(mover: Sprite, shift: number, set: number): boolean {
        const low = touch.lowOf(mover) + shift;
        return search(mover, low, touch.reachOf(mover) + low, set);
    }

    /** Whether something of a set of kinds is right beside a sprite. */
    export function isBeside(mover: Sprite, axis: Axis, way: number, set: number): boolean {
        const size = sprites.along(mover, axis).size;
        const low = touch.lowOf(mover) + touch.packAlong(axis, way < 0 ? -1 : size);
        return search(mover, low, touch.reachOf(mover) - touch.packAlong(axis, size - 1) + low, set);
    }

    /** Only solid tiles count, whatever the set. */
    export function search(mover: Sprite, low: number, high: number, set: number): boolean {
        events.use(part);
        sprite = undefined;
        tile = tiles.next(low, high, solidity.solidKinds() & set, tiles.NONE);
        if (tile !== tiles.NONE) return true;
        if ((set & spriteKinds) === 0) return false;
        const list = sprites.all;
        for (let index = list.length - 1; index >= 0; index--) {
            const other = list[index];
            if (((set >> other.kind) & 1) === 0) continue;
            const otherLow = touch.lowOf(other);
            if (touch.gap(low, high, otherLow, touch.reachOf(other) + otherLow) !== 0) continue;
            if (other === mover) continue;
            sprite = other;
            return true;
        }
        return false;
    }

    /** What the last search found, as blocks can use it. */
    export function found(): Sprite {
        return sprite ? sprite : standIns.of(tile);
    }

    function noteKind(created: Sprite): void {
        spriteKinds |= 1 << created.kind;
    }
}
