// What the sprites ask of tiles and solids. The world answers, in the programs that have one.
namespace pixelPlay.terrain {
    // Each takes two arguments, so that calling it shares its helper code with `events.emit`.
    let tileCounter: ((kind: Kind, found: number) => number) | undefined;
    let tileFinder: ((low: number, high: number) => Sprite | undefined) | undefined;
    let solidTest: ((sprite: Sprite, side: number) => boolean) | undefined;

    export function useTiles(
        counter: (kind: Kind, found: number) => number,
        finder: (low: number, high: number) => Sprite | undefined
    ): void {
        tileCounter = counter;
        tileFinder = finder;
    }

    /** The test is given twice the way, plus the axis. */
    export function useSolids(test: (sprite: Sprite, side: number) => boolean): void {
        solidTest = test;
    }

    /** The sprites and the tiles of a kind. */
    export function count(kind: Kind): number {
        const found = sprites.count(kind);
        return tileCounter ? tileCounter(kind, found) : found;
    }

    /** Visits the sprites of a kind, and then its tiles. */
    export function eachOfKind(kind: Kind, visit: (sprite: Sprite, unused: number) => void): void {
        sprites.each((sprite) => {
            if (sprite.kind === kind) visit(sprite, 0);
        });
        events.emit(events.EACH_TILE, kind, visit);
    }

    /** A tile in a box, whose corners are packed as touch.ts describes. */
    export function tileIn(low: number, high: number): Sprite | undefined {
        return tileFinder ? tileFinder(low, high) : undefined;
    }

    /** Whether a sprite is on a solid, or on a bottom edge that stops it. */
    export function isStanding(sprite: Sprite): boolean {
        if (sprite.rule === EdgeRule.Stop)
            if (sprite.y.cell >= tracks.lastCell(sprite.y, Axis.UpDown)) return true;
        return isBlocked(sprite, Axis.UpDown, 1);
    }

    /** Whether a solid is right beside a sprite. */
    export function isBlocked(sprite: Sprite, axis: Axis, way: number): boolean {
        return solidTest ? solidTest(sprite, way + way + axis) : false;
    }
}
