// One list of listeners, for the kit's own parts and for the program's handlers alike.
namespace pixelPlay.events {
    export type Listener = (first: never, second: never) => void;
    export type Detail = Sprite | number;

    /** Every scheduler tick, even in the middle of sending a picture. Listeners are quick and never pause. */
    export const TICK = 0;
    /** Every tick at which all other fibers are paused. Listeners never pause. */
    export const IDLE = 1;
    /** Keys have gone down or up during play; it carries `keys.changes`. */
    export const KEYS = 2;
    /** Play time has passed; it carries the milliseconds. */
    export const TIME = 3;
    /** The sprites may move. */
    export const UPDATE = 4;
    /** The sprites have moved, and touches are about to be tested. */
    export const MOVED = 5;
    /** A display wants the picture, as calls to `screen.box`. */
    export const PAINT = 6;
    /** The last round is being cleared away. */
    export const RESET = 7;
    // The program's own.
    export const NEW_GAME = 8;
    export const GAME_OVER = 9;
    export const DRAW = 10;
    export const COUNTDOWN_END = 11;
    /** Plus `forKind(kind, otherKind)`. */
    export const TOUCH = 64;
    /** Plus `forKind(kind, edge)`. */
    export const EDGE = -64;

    const MAX_LISTENERS = 80;

    /** While true, new listeners last only until `dropTemporary`. */
    export let isTemporary = false;
    //% whenUsed
    const triggers: number[] = [];
    //% whenUsed
    const listeners: Listener[] = [];
    let count = 0;
    let lastingCount = 0;

    /**
     * Adds a listener, and returns 0. A part of the kit makes that the first value of one of its `whenUsed`
     * variables, and so starts to listen in just those programs that use the part.
     */
    export function on(trigger: number, listener: Listener): number {
        if (count === MAX_LISTENERS) {
            board.warn("there are too many event blocks (the limit is 64), so a new one is ignored.");
        } else if (listener) {
            triggers[count] = trigger;
            listeners[count] = listener;
            count++;
            if (isTemporary === false) lastingCount = count;
        }
        return 0;
    }

    export function forKind(kind: Kind, detail: Kind | Edge): number {
        return ((kind & 7) << 3) + (detail & 7);
    }

    export function dropTemporary(): void {
        count = lastingCount;
    }

    /** Calls a trigger's listeners, in the order in which they were added. */
    export function emit(trigger: number, first: Detail, second: Detail): void {
        for (let i = 0; i < count; i++) {
            if (triggers[i] === trigger) listeners[i](first as never, second as never);
        }
    }

    export function signal(trigger: number): void {
        emit(trigger, 0, 0);
    }
}
