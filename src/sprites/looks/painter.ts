// Paints sprites that are more than plain boxes: dimmed, blinking, with a look of their own, or on a scrolled field.
namespace pixelPlay.painter {
    /** Paints a sprite in the box that `screen` holds. */
    export type Look = (sprite: Sprite) => void;

    const MAX_BLINK_MS = 60000;
    const PLAYERS = 1 << Kind.Player;

    //% whenUsed
    export const part = cast.usePainter(paintAll);

    // Each is unset until a part needs it.
    let paintBackdrop: (() => void) | undefined;
    let lookOfKind: Look | undefined;
    let isHidden: ((sprite: Sprite) => boolean) | undefined;

    export function useBackdrop(paint: () => void): void {
        paintBackdrop = paint;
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

    export function hasOwnBrightness(sprite: Sprite): boolean {
        return extras.amount(sprite, extras.Slot.Brightness) === 0 ? false : true;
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
        roster.each(kinds.ALL - PLAYERS, paint);
        roster.each(PLAYERS, paint);
    }

    function paint(sprite: Sprite): void {
        const ms = blinkMs(sprite);
        if (ms > 0) if (isBlinkedOff(ms) === true) return;
        if (isHidden) if (isHidden(sprite) === true) return;
        const x = sprite.x;
        const y = sprite.y;
        screen.setBox(x.cell - screen.left, y.cell - screen.top, x.size, y.size);
        screen.setShade(sprite.kind, brightness(sprite));
        const look = extras.get(sprite, extras.Slot.Look);
        if (look !== 0) (look as Look)(sprite);
        else if (lookOfKind) lookOfKind(sprite);
        else screen.stamp();
    }
}
