// A block gets a tile as a sprite that stands in for it, and is in no list. Whenever a block is given one, it is
// checked against the map. A block that changes more than its health puts it in the game, in place of the tile.
namespace pixelPlay.standIns {
    /** The origin of a real sprite that came from a map. That of a stand-in is its map's serial. */
    export const FROM_MAP = -1;

    //% whenUsed
    export const part = start();

    export function of(tile: number): Sprite {
        const sprite = spriteAt(tile, tiles.kindOf(tile), tiles.serial);
        touch.noteStill(sprite);
        return sprite;
    }

    /** Makes a real sprite, one tile big. */
    export function spawn(tile: number, kind: Kind): void {
        events.use(cast.part);
        sprites.add(spriteAt(tile, kind, FROM_MAP));
    }

    export function isFromMap(sprite: Sprite): boolean {
        return extras.amount(sprite, extras.Slot.Origin) === FROM_MAP ? true : false;
    }

    /** Visits the tiles of a set of kinds in a box. The visitor may change the map. */
    export function each(
        low: number,
        high: number,
        set: number,
        visit: (tile: Sprite, unused: number) => void
    ): void {
        for (let tile = tiles.NONE; ;) {
            tile = tiles.next(low, high, set, tile);
            if (tile === tiles.NONE) return;
            visit(of(tile), 0);
        }
    }

    function spriteAt(tile: number, kind: Kind, origin: number): Sprite {
        const sprite = new Sprite(kind, trackAt(touch.columnOf(tile)), trackAt(touch.rowOf(tile)));
        extras.set(sprite, extras.Slot.Origin, origin);
        return sprite;
    }

    function trackAt(line: number): tracks.Track {
        return new tracks.Track(line << tiles.shift, 1 << tiles.shift);
    }

    function start(): number {
        terrain.useTiles(tiles.count, (low, high) => {
            const tile = tiles.next(low, high, kinds.ALL, tiles.NONE);
            return tile === tiles.NONE ? undefined : of(tile);
        });
        events.on(events.EACH_TILE, (kind: Kind, visit: (tile: Sprite) => void) => {
            each(0, touch.pack(tracks.MAX_CELLS, tracks.MAX_CELLS), 1 << kind, visit);
        });
        return events.on(events.USED, use);
    }

    function use(sprite: Sprite, purpose: sprites.Use): void {
        const origin = extras.amount(sprite, extras.Slot.Origin);
        if (origin <= 0) return;
        const low = sprite.low;
        const tile =
            origin === tiles.serial ? tiles.next(low, low + 1, 1 << sprite.kind, tiles.NONE) : tiles.NONE;
        if (tile === tiles.NONE) {
            sprites.remove(sprite);
            return;
        }
        if (purpose === sprites.Use.SetHealth)
            tiles.set(tile, sprite.kind, numbers.within(0, tiles.MAX_HEALTH, health.of(sprite)));
        health.set(sprite, tiles.healthOf(tile));
        if (purpose === sprites.Use.Change) {
            if (sprites.add(sprite) === undefined) {
                sprites.remove(sprite);
                return;
            }
            extras.set(sprite, extras.Slot.Origin, FROM_MAP);
            tracks.noteChange();
        } else if (purpose !== sprites.Use.Remove) {
            return;
        }
        tiles.set(tile, 0, 0);
    }
}
