// What blocks have chosen for whole kinds, and for the camera. A round begins with what "on start" chose, and a level
// with what "on new game" chose.
namespace pixelPlay.settings {
    /** Each is 0 until it is set. The first three are sets of kinds. */
    export const enum Slot {
        Solid,
        Pushable,
        Chosen,
        Camera,
        /** Plus a kind. */
        Drawing
    }

    //% whenUsed
    const part = start();
    //% whenUsed
    let list: extras.Value[] = [];
    let forRounds: extras.Value[];
    let forLevels: extras.Value[];

    export function get(slot: number): extras.Value {
        return list.length > slot ? list[slot] : 0;
    }

    export function set(slot: number, value: extras.Value): void {
        events.use(part);
        list = extras.changed(list, slot, value);
    }

    function start(): number {
        events.on(events.START_DONE, () => (forRounds = list));
        events.on(events.RESET, () => (list = forRounds));
        events.on(events.LEVELS_BEGIN, () => (forLevels = list));
        return events.on(events.LEVEL_CLEAR, () => (list = forLevels));
    }
}
