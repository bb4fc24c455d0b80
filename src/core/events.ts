// One list of listeners, for the kit's own parts and for the program's handlers alike.
namespace pixelPlay.events {
    export type Listener = (first: never, second: never) => void;
    export type Detail = Sprite | tracks.Track | number;

    /** Every scheduler tick, even in the middle of sending a picture. Listeners are quick and never pause. */
    export const TICK = 100;
    /** Every tick at which all other fibers are paused. Listeners never pause. */
    export const IDLE = 101;
    /** The game loop has woken for a tick. It carries the keys that have gone down or up. */
    export const TURN = 102;
    /** Key and timer handlers may run. */
    export const JOBS = 103;
    /** The sprites may move. */
    export const UPDATE = 104;
    /** The sprites have moved. Tails follow first, and then touches are tested. */
    export const MOVED = 105;
    /** A display wants the picture, as boxes on `screen`. */
    export const PAINT = 106;
    /** The last round is being cleared away. */
    export const RESET = 107;
    /** Play has stopped, so the best score may be written to flash. */
    export const RECORD = 108;
    /** Plus a player, whose dial may now move a steered track. It carries the track and the cells along its axis. */
    export const STEERED = 109;
    /** The LEDs' fiber is about to show a picture. Listeners may show something first. */
    export const LEDS_AWAKE = 111;
    // The program's own.
    export const NEW_GAME = 112;
    export const GAME_OVER = 113;
    export const DRAW = 114;
    export const COUNTDOWN_END = 115;
    // The trigger of a touch is `forKind(kind, otherKind)`, from 0 to 63.
    /** Plus `forKind(kind, edge)`. */
    export const EDGE = -64;

    const MAX_LISTENERS = 127;

    export let count = 0;
    /** Listeners that are added while `isTemporary` is true do not count here, so they can be dropped again. */
    export let lastingCount: number;
    export let isTemporary: boolean | undefined;
    //% whenUsed
    const triggers: number[] = [];
    //% whenUsed
    const listeners: Listener[] = [];

    /**
     * Adds a listener, and returns 0. A part of the kit makes that the first value of one of its `whenUsed`
     * variables, and so starts to listen in just those programs that use the part.
     */
    export function on(trigger: number, listener: Listener): number {
        if (count === MAX_LISTENERS) {
            board.warn("there are too many event blocks, so a new one is ignored.");
        } else if (listener) {
            triggers[count] = trigger;
            listeners[count] = listener;
            count++;
            if (isTemporary !== true) lastingCount = count;
        }
        return 0;
    }

    export function forKind(kind: Kind, detail: Kind | Edge): number {
        return ((kind & 7) << 3) + (detail & 7);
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
