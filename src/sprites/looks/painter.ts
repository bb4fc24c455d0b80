// Paints sprites that are more than plain boxes: dimmed, blinking, with a look of their own, or on a scrolled field.
namespace pixelPlay.painter {
    /** Paints a sprite in the box that `screen` holds. */
    export type Look = (sprite: Sprite, unused: number) => void;

    const MAX_BLINK_MS = 60000;

    //% whenUsed
    export const part = cast.usePainter(paintAll);

    // Each is unset until a part needs it.
    let paintBackdrop: (() => void) | undefined;
    let lookOfKind: Look | undefined;
    let shadeOfKind: ((kind: Kind, unused: number) => number) | undefined;
    let isHidden: ((sprite: Sprite, unused: number) => boolean) | undefined;

    /** @param shade gives the brightness of a sprite that has none of its own */
    export function useBackdrop(paint: () => void, shade: (kind: Kind) => number): number {
        paintBackdrop = paint;
        shadeOfKind = shade;
        return part;
    }

    /** For the sprites that have no look of their own. */
    export function useKindLooks(look: Look): number {
        lookOfKind = look;
        return part;
    }

    export function useFilter(filter: (sprite: Sprite) => boolean): number {
        isHidden = filter;
        return part;
    }

    /** @param look 0 for none */
    export function setLook(sprite: Sprite, look: Look | 0): void {
        events.use(part);
        extras.set(sprite, extras.Slot.Look, look);
    }

    export function setBlink(sprite: Sprite, ms: number): void {
        events.use(part);
        if (sprites.canChange(sprite) === false) return;
        extras.set(sprite, extras.Slot.Blink, numbers.within(0, MAX_BLINK_MS, ms));
    }

    export function blinkMs(sprite: Sprite): number {
        return extras.amount(sprite, extras.Slot.Blink);
    }

    /** The slot holds one more, since 0 is a brightness too. */
    export function setBrightness(sprite: Sprite, level: number): void {
        events.use(part);
        if (sprites.canChange(sprite) === false) return;
        extras.set(sprite, extras.Slot.Brightness, numbers.within(0, 255, level) + 1);
    }

    export function brightness(sprite: Sprite): number {
        const level = extras.amount(sprite, extras.Slot.Brightness) - 1;
        return level < 0 ? kinds.brightness(sprite.kind) : level;
    }

    /** Whether this is the second half of a blink. */
    export function isBlinkedOff(ms: number): boolean {
        return (Math.idiv(clock.nowMs, ms) & 1) === 1 ? true : false;
    }

    function paintAll(): void {
        if (paintBackdrop) paintBackdrop();
        roster.each(kinds.ALL - kinds.PLAYER, paint);
        roster.each(kinds.PLAYER, paint);
    }

    function paint(sprite: Sprite): void {
        const ms = blinkMs(sprite);
        if (ms > 0) if (isBlinkedOff(ms) === true) return;
        if (isHidden) if (isHidden(sprite, 0) === true) return;
        const x = sprite.x;
        const y = sprite.y;
        screen.setBox(x.cell - screen.left, y.cell - screen.top, x.size, y.size);
        let level = extras.amount(sprite, extras.Slot.Brightness) - 1;
        if (level < 0) level = shadeOfKind ? shadeOfKind(sprite.kind, 0) : kinds.brightness(sprite.kind);
        if (level === 0) return;
        screen.setShade(sprite.kind, level);
        const look = extras.get(sprite, extras.Slot.Look);
        if (look !== 0) (look as Look)(sprite, 0);
        else if (lookOfKind) lookOfKind(sprite, 0);
        else screen.stamp();
    }
}
