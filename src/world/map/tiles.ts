// The map: a byte for each tile, row by row. A tile is named by its column and row, packed as touch.ts describes.
namespace pixelPlay.tiles {
    export const NONE = -1;
    /** A byte is 0 for no tile, since a player is never one. Otherwise it has the kind here, and the health above. */
    export const KIND_BITS = 15;
    export const MAX_HEALTH = 15;
    export const MAX_SIDE = 256;
    /** Four grids of 16x8 on V1, and 32 on V2. */
    export const V1_CAPACITY = 512;
    const V2_CAPACITY = 4096;
    const HEALTH_SHIFT = 4;
    /** In thousandths of a tile a second: a pixel a step. */
    const KEY_SPEED = 7500;

    /** It is made once, since V1 may later have no free block of RAM so big. */
    //% whenUsed
    export const bytes = control.createBuffer(capacity());
    /** Both are 0 when there is no map. */
    export let columns = 0;
    export let rows = 0;
    /** `screen.tileShift()`, as it was when the field was last fitted to the map. */
    export let shift = 0;
    /** Tells one map from another. Making a map bigger does not change it. */
    export let serial = 0;
    let mapsMade = 0;

    export function capacity(): number {
        return board.isV1 === true ? V1_CAPACITY : V2_CAPACITY;
    }

    export function clear(): void {
        serial = ++mapsMade;
        columns = rows = 0;
        fitField();
    }

    /** Keeps every tile in its column and row. The new ones are empty. */
    export function grow(newColumns: number, newRows: number): void {
        for (let row = newRows - 1; row >= 0; row--) {
            const start = row * newColumns;
            const kept = row < rows ? columns : 0;
            bytes.write(start, bytes.slice(row * columns, kept));
            bytes.fill(0, start + kept, newColumns - kept);
        }
        columns = newColumns;
        rows = newRows;
        fitField();
    }

    /** Returns a function that brings the map back to how it is now. */
    export function keep(): () => void {
        const copy = bytes.slice(0, columns * rows);
        const size = touch.pack(columns, rows);
        const keptSerial = serial;
        return () => {
            bytes.write(0, copy);
            columns = touch.columnOf(size);
            rows = touch.rowOf(size);
            serial = keptSerial;
            fitField();
        };
    }

    /** Gives the sprites the whole map to move in, at the same pace on every grid. */
    export function fitField(): void {
        shift = screen.tileShift();
        tracks.noteChange();
        if (columns === 0) {
            screen.useField(screen.width, screen.height);
        } else {
            screen.useField(columns << shift, rows << shift);
            screen.useKeySpeed(KEY_SPEED << shift);
        }
    }

    function indexOf(tile: number): number {
        return touch.rowOf(tile) * columns + touch.columnOf(tile);
    }

    // These three take a tile that is in the map.
    export function kindOf(tile: number): Kind {
        return bytes[indexOf(tile)] & KIND_BITS;
    }

    export function healthOf(tile: number): number {
        return bytes[indexOf(tile)] >> HEALTH_SHIFT;
    }

    /** Kind 0 with health 0 takes it away. */
    export function set(tile: number, kind: Kind, health: number): void {
        bytes[indexOf(tile)] = (health << HEALTH_SHIFT) + kind;
    }

    /** The `high` of a tile's box, whose `low` is `tile << shift`. */
    export function highOf(tile: number): number {
        return ((touch.pack(1, 1) + tile) << shift) - touch.pack(1, 0);
    }

    /** The first tile after another, in reading order, that is of a set of kinds and in a box of cells. */
    export function next(low: number, high: number, set: number, after: number): number {
        const left = Math.max(0, touch.columnOf(low) >> shift);
        const right = Math.min(columns - 1, touch.columnOf(high) >> shift);
        const bottom = Math.min(rows - 1, (touch.rowOf(high) - 1) >> shift);
        let row = Math.max(0, touch.rowOf(low) >> shift);
        let column = left;
        if (after !== NONE) {
            row = touch.rowOf(after);
            column = touch.columnOf(after) + 1;
        }
        for (; row <= bottom; row++, column = left) {
            for (const start = row * columns; column <= right; column++) {
                const byte = bytes[start + column];
                if (byte !== 0)
                    if (kinds.countIn(set, byte & KIND_BITS) !== 0) return touch.pack(column, row);
            }
        }
        return NONE;
    }

    export function count(kind: Kind, found: number): number {
        if (kind === Kind.Player) return found;
        for (let index = columns * rows - 1; index >= 0; index--)
            if ((bytes[index] & KIND_BITS) === kind) found++;
        return found;
    }
}
