// What few sprites have. Programs that use none of it pay nothing, and nor do sprites that have none.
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
        return list ? valueIn(list, slot) : 0;
    }

    /** For a slot that holds a number. */
    export function amount(sprite: Sprite, slot: Slot): number {
        return get(sprite, slot) as number;
    }

    export function set(sprite: Sprite, slot: Slot, value: Value): void {
        if (get(sprite, slot) === value) return;
        let list = sprite.extras;
        if (list === undefined) sprite.extras = list = [];
        list[slot] = value;
        scene.refresh();
    }

    export function valueIn(list: Value[], slot: number): Value {
        const value = list[slot];
        return value ? value : 0;
    }
}
