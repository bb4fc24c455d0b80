// Lays maps out, and keeps them through rounds, levels and changes of grid.
namespace pixelPlay.maps {
    //% whenUsed
    const part = start() + standIns.part + tileTouch.part + scenery.part + solids.part;

    /** The tile to the right of the last piece that was added, at its top. */
    let nextPlace = 0;
    let restoreForLevel: () => void;
    /** Which map was there before the first level, and how big. */
    let lastingShape: number;

    /** The sprites that came from the last map go with it. */
    export function replace(text: string): void {
        if (fits(text, 0, 0) === false) return;
        events.signal(events.MAP);
        sprites.each((sprite) => {
            if (standIns.isFromMap(sprite) === true) sprites.remove(sprite);
        });
        rounds.noteSprite();
        tiles.clear();
        solidity.suggestUsual();
        lay(text, 0);
    }

    /** Pieces go together like words on a page: to the right of the last one, or on a new line below them all. */
    export function extend(text: string, side: Side): void {
        const place = side === Side.Below ? touch.pack(0, tiles.rows) : nextPlace;
        if (tiles.columns === 0) replace(text);
        else if (fits(text, place, touch.pack(tiles.columns, tiles.rows))) lay(text, place);
    }

    /** Without a map, it makes a sprite as big as a tile. */
    export function put(kind: Kind, x: number, y: number): void {
        const shift = screen.tileShift();
        const tile = touch.pack(x >> shift, y >> shift);
        if (tiles.columns === 0) {
            cast.create(kind, (x >> shift) << shift, (y >> shift) << shift, 1 << shift, 1 << shift);
        } else if (touch.gap(tile, tile + 1, 0, touch.pack(tiles.columns - 1, tiles.rows)) !== 0) {
            board.warn("a tile cannot be put outside the map.");
        } else if (kinds.countIn(kinds.MOVERS, kind) !== 0) {
            standIns.spawn(tile, kind);
        } else {
            tiles.set(tile, kind, health.FIRST);
            events.emit(events.LAID, tile, tile);
        }
    }

    // The size that the map will have with the text that `fits` has just passed.
    let newColumns: number;
    let newRows: number;

    /** @param size of the map so far, packed */
    function fits(text: string, place: number, size: number): boolean {
        if (rounds.isOver === true) return false;
        mapText.read(text ? text : "", () => 0);
        newColumns = Math.max(touch.columnOf(size), touch.columnOf(place) + mapText.columns);
        newRows = Math.max(touch.rowOf(size), touch.rowOf(place) + mapText.rows);
        if (mapText.rows === 0) {
            board.warn("a map is empty, so it is ignored.");
            return false;
        }
        if (Math.max(newColumns, newRows) > tiles.MAX_SIDE || newColumns * newRows > tiles.capacity()) {
            board.warn(
                "the map is too big (the limit is 256 tiles along a side and 4,096 in all), so a piece is left out."
            );
            return false;
        }
        warnIfTooBigForV1();
        return true;
    }

    function lay(text: string, corner: number): void {
        events.use(part);
        tiles.grow(newColumns, newRows);
        mapText.read(text, (place, kind) => {
            if (kinds.countIn(kinds.MOVERS, kind) === 0) tiles.set(corner + place, kind, health.FIRST);
        });
        // After the tiles, so that a sprite which takes the size of a drawing knows what it stands on.
        mapText.read(text, (place, kind) => {
            if (kinds.countIn(kinds.MOVERS, kind) !== 0) standIns.spawn(corner + place, kind);
        });
        nextPlace = touch.pack(mapText.columns, 0) + corner;
        events.emit(events.LAID, corner, touch.pack(-1, mapText.rows - 1) + nextPlace);
    }

    function start(): number {
        events.on(events.RESET, () => {
            if (rounds.restarts !== true) tiles.clear();
        });
        events.on(events.LEVELS_BEGIN, () => {
            restoreForLevel = tiles.keep();
            lastingShape = shape();
        });
        events.on(events.LEVEL_CLEAR, () => {
            if (shape() === lastingShape) return;
            restoreForLevel();
            nextPlace = touch.pack(tiles.columns, 0);
        });
        return events.on(events.GRID, rescale);
    }

    function shape(): number {
        return tiles.columns + tiles.rows + (tiles.serial << 10);
    }

    /** "Use OLED" may come after the map. */
    function rescale(): void {
        const oldShift = tiles.shift;
        tiles.fitField();
        if (oldShift === tiles.shift) return;
        sprites.each((sprite) => {
            if (standIns.isFromMap(sprite) === false) return;
            tracks.place(sprite.x, (sprite.x.cell >> oldShift) << tiles.shift, 1 << tiles.shift);
            tracks.place(sprite.y, (sprite.y.cell >> oldShift) << tiles.shift, 1 << tiles.shift);
            events.emit(events.RESCALED, sprite, 0);
        });
    }

    //% shim=TD_NOOP
    function warnIfTooBigForV1(): void {
        if (newColumns * newRows > tiles.V1_CAPACITY)
            board.warn("a micro:bit V1 has room for a map of only 4 grids. V2 has room for 32.");
    }
}
