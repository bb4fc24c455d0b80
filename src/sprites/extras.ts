// What few sprites have. Programs that use none of it pay nothing, and nor do sprites that have none.
//
// A sprite's list is replaced and never changed, so whatever keeps the list keeps what the sprite was like.
namespace pixelPlay.extras {
    /** Each is 0 until it is set, and has one file that sets it. A list is as long as its last slot. */
    export const enum Slot {
        Origin,
        MetAcross,
        MetDown,
        Health,
        Gravity,
        Footing,
        Facing,
        Waypoint,
        Route,
        Look,
        Drawing,
        LookSince,
        Blink,
        Brightness,
        Protection,
        TailLength,
        Crop,
        BuriedAt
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
        if (get(sprite, slot) !== value) sprite.extras = changed(sprite.extras, slot, value);
    }

    /** A copy of a list, with one slot changed. */
    export function changed(old: Value[] | undefined, slot: number, value: Value): Value[] {
        const list: Value[] = [];
        const length = old ? old.length : 0;
        // From the end, so that the list is made at its full length once.
        for (let at = Math.max(length - 1, slot); at >= 0; at--)
            list[at] = at < length ? (old as Value[])[at] : 0;
        list[slot] = value;
        scene.refresh();
        return list;
    }
}
