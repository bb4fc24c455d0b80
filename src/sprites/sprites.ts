// The list of sprites.
namespace pixelPlay.sprites {
    export const REMOVED = 8;

    const V1_LIMIT = 32;
    const V2_LIMIT = 128;

    /** Handlers remove sprites while the list is being walked, so one keeps its place until a new one takes it. */
    //% whenUsed
    export let all = start();
    /** Draws one sprite. Programs with pictures or blinking replace it. */
    export let paintOne: (sprite: Sprite) => void;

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
        let index = 0;
        for (; all.length > index; index++) if (all[index].kind === REMOVED) break;
        warnOfLimit(index);
        if ((board.isV1 === true ? V1_LIMIT : V2_LIMIT) === index) return undefined;
        const sprite = new Sprite(kind & 7);
        tracks.place(sprite, Axis.LeftRight, x, width);
        tracks.place(sprite, Axis.UpDown, y, height);
        all[index] = sprite;
        return sprite;
    }

    export function remove(sprite: Sprite): void {
        sprite.kind = REMOVED;
    }

    /** Visits the live sprites. A call with two arguments shares its helper code with `events.emit`. */
    export function each(visit: (sprite: Sprite, index: number) => void): void {
        const count = all.length;
        for (let index = 0; index < count; index++) {
            const sprite = all[index];
            if (sprite.kind !== REMOVED) visit(sprite, index);
        }
    }

    export function isEmpty(): boolean {
        for (let index = all.length - 1; index >= 0; index--) if (all[index].kind !== REMOVED) return false;
        return true;
    }

    export function paintBox(sprite: Sprite): void {
        const x = sprite.x;
        const y = sprite.y;
        screen.boxX = x.cell;
        screen.boxY = y.cell;
        screen.boxWidth = x.size;
        screen.boxHeight = y.size;
        screen.boxBrightness = sprite.brightness;
        screen.boxKind = sprite.kind;
        screen.stamp();
    }

    function start(): Sprite[] {
        paintOne = paintBox;
        field.useMover(motion.update);
        events.on(events.PAINT, () => {
            each(paintOne);
        });
        events.on(events.RESET, () => {
            each(remove);
            all = [];
        });
        return [];
    }

    //% shim=TD_NOOP
    function warnOfLimit(index: number): void {
        if (index === V1_LIMIT)
            board.warn("a micro:bit V1 has room for only 32 sprites. V2 has room for 128.");
        if (index === V2_LIMIT)
            board.warn("there are too many sprites (the limit is 128), so a new one was not made.");
    }
}
