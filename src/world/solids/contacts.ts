// Meeting a solid is a touch: one for each contact, however long the sprite pushes against it.
namespace pixelPlay.contacts {
    /** Reports what `probe` has just found in a sprite's way, unless they have already met. */
    export function meet(sprite: Sprite, other: Sprite, axis: Axis): void {
        const slot = extras.Slot.MetAcross + axis;
        const met = other === standIns.spare ? other.low + 1 : other;
        if (extras.get(sprite, slot) === met) return;
        extras.set(sprite, slot, met);
        if (extras.get(other, slot) === sprite) return;
        touch.noteOrigin(sprite);
        touch.noteOrigin(other);
        touch.report(sprite, standIns.keep(other));
    }

    /** The sprite has moved along the axis, so whatever it meets there next is new. */
    export function forget(sprite: Sprite, axis: Axis): void {
        extras.set(sprite, extras.Slot.MetAcross + axis, 0);
    }
}
