// Meeting a solid is a touch: one for each contact, however long the sprite pushes against it.
namespace pixelPlay.contacts {
    /** Reports what `probe` has just found in a sprite's way, unless they have already met. */
    export function meet(sprite: Sprite, axis: Axis): void {
        const slot = extras.Slot.MetAcross + axis;
        const solid = probe.sprite;
        const met = solid ? solid : probe.tile + 1;
        if (extras.get(sprite, slot) === met) return;
        extras.set(sprite, slot, met);
        if (solid) if (extras.get(solid, slot) === sprite) return;
        const other = probe.found();
        touch.noteOrigin(sprite);
        touch.noteOrigin(other);
        touch.report(sprite, other);
    }

    /** The sprite has moved along the axis, so whatever it meets there next is new. */
    export function forget(sprite: Sprite, axis: Axis): void {
        extras.set(sprite, extras.Slot.MetAcross + axis, 0);
    }
}
