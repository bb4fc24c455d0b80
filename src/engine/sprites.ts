// The list of sprites. Handlers add and remove sprites while the list is being walked, so a removed sprite
// keeps its place until a new one takes it, or until `sweep` runs between walks.
namespace pixelPlay.sprites {
    export const REMOVED = 8;
    // The packed corners of a box that is inside out and far to the left: it overlaps nothing.
    export const NOWHERE_LOW = -(2000 << 14);
    export const NOWHERE_HIGH = -(4000 << 14);

    const V1_LIMIT = 32;
    const V2_LIMIT = 128;

    //% whenUsed
    export const all: Sprite[] = [];
    let liveCount = 0;

    export function isLive(sprite: Sprite | undefined): boolean {
        if (sprite) if (sprite.kind !== REMOVED) return true;
        return false;
    }

    /** Returns nothing when there are too many sprites. */
    export function create(
        kind: Kind,
        x: number,
        y: number,
        width: number,
        height: number
    ): Sprite | undefined {
        warnOfLimit();
        if (liveCount === board.choose(V1_LIMIT, V2_LIMIT, V2_LIMIT)) return undefined;
        if (all.length === 0) {
            loop.update = motion.update;
            loop.paint = paint;
            rounds.onReset(removeAll);
        }
        const sprite = new Sprite(kind & 7);
        tracks.setPosition(sprite.x, x);
        tracks.setPosition(sprite.y, y);
        tracks.setSize(sprite.x, width);
        tracks.setSize(sprite.y, height);
        all[freeIndex()] = sprite;
        liveCount++;
        return sprite;
    }

    export function remove(sprite: Sprite): void {
        if (sprite.kind === REMOVED) return;
        sprite.kind = REMOVED;
        sprite.pilot = undefined;
        liveCount--;
        loop.isUnsettled = true;
    }

    /** Closes the gaps that removed sprites have left. */
    export function sweep(): void {
        for (let i = all.length - 1; all.length > liveCount; i--)
            if (all[i].kind === REMOVED) all.removeAt(i);
    }

    export function trackOf(sprite: Sprite, axis: Axis): tracks.Track {
        return axis === Axis.LeftRight ? sprite.x : sprite.y;
    }

    function freeIndex(): number {
        if (all.length === liveCount) return liveCount;
        let place = 0;
        while (all[place].kind !== REMOVED) place++;
        return place;
    }

    function removeAll(): void {
        while (all.length > 0) remove(all.pop());
    }

    function paint(): void {
        for (let i = all.length - 1; i >= 0; i--) {
            const sprite = all[i];
            if (sprite.kind === REMOVED) continue;
            if (sprite.blinkMs > 0) if ((Math.idiv(rounds.playMs, sprite.blinkMs) & 1) === 1) continue;
            const x = sprite.x;
            const y = sprite.y;
            const picture = sprite.picture;
            if (picture) picture();
            else screen.box(x.cell, y.cell, x.size, y.size, sprite.brightness);
        }
    }

    //% shim=TD_NOOP
    function warnOfLimit(): void {
        if (liveCount === V1_LIMIT)
            board.warn("a micro:bit V1 has room for only 32 sprites. V2 has room for 128.");
        if (liveCount === V2_LIMIT)
            board.warn("there are too many sprites (the limit is 128), so a new one was not made.");
    }
}
