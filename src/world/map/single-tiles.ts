// Puts one tile into a map that is being played.
namespace pixelPlay.singleTiles {
    //% whenUsed
    const part = events.on(events.TESTED, touchAll) + standIns.part + tileTouch.part;
    /** The cells in which tiles have been put since the last touch test, each packed. */
    //% whenUsed
    let laid: number[] = [];

    /** Without a map, it makes a sprite as big as a tile. */
    export function put(kind: Kind, x: number, y: number): void {
        events.use(part);
        const shift = screen.tileShift();
        const tile = touch.pack(x >> shift, y >> shift);
        if (tiles.columns === 0) {
            cast.create(kind, (x >> shift) << shift, (y >> shift) << shift, 1 << shift, 1 << shift);
        } else if (touch.gap(tile, tile + 1, 0, touch.pack(tiles.columns - 1, tiles.rows)) !== 0) {
            board.warn("a tile cannot be put outside the map.");
        } else {
            standIns.put(tile, kind);
            if (kinds.countIn(kinds.MOVERS, kind) !== 0) return;
            laid.push(tile << shift);
            tracks.noteChange();
            events.emit(events.LAID, tile, tile);
        }
    }

    /** Handlers may put more, which wait for the next test. */
    function touchAll(): void {
        if (laid.length === 0) return;
        const due = laid;
        laid = [];
        for (let at = 0; due.length > at; at++)
            if (due.indexOf(due[at]) === at) standIns.search(due[at], due[at] + 1, kinds.ALL, touchSprites);
    }

    /** A sprite that has only just come there touches it as it would any tile. */
    function touchSprites(spare: Sprite): void {
        const tile = standIns.keep(spare);
        sprites.each((sprite) => {
            if (touch.gap(tile.low, tile.high, sprite.oldLow, sprite.oldHigh) !== 0) return;
            if (overlaps.between(sprite, tile) === true) touch.report(sprite, tile);
        });
    }
}
