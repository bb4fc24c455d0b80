// What few sprites have. Programs that use none of it pay nothing, and nor do sprites that have none.
//
// A sprite's list is replaced and never changed, so whatever keeps the list keeps what the sprite was like.
namespace pixelPlay.extras {
    /** Each is 0 until it is set, and has one file that sets it. A list is as long as its last slot. */
    export const enum Slot {
        Origin,
        MetAcross,
        MetDown,
        Route,
        Gravity,
        Footing,
        Facing,
        Look,
        Health,
        Blink,
        Brightness,
        Protection,
        TailLength,
        Crop
    }

    export type Value = number | object;

    export function get(sprite: Sprite, slot: Slot): Value {
        const list = sprite.extras;
        if (list) if (list.length > slot) return list[slot];
        return 0;
    }

    /** For a slot that holds a number. */
    export function amount(sprite: Sprite, slot: Slot): number {
        return get(sprite, slot) as number;
    }

    export function set(sprite: Sprite, slot: Slot, value: Value): void {
        if (get(sprite, slot) === value) return;
        const list: Value[] = [];
        let last = slot;
        if (sprite.extras) last = Math.max(sprite.extras.length - 1, slot);
        // From the end, so that the list is made at its full length once.
        for (; last >= 0; last--) list[last] = last === slot ? value : get(sprite, last);
        sprite.extras = list;
        scene.refresh();
    }
}
