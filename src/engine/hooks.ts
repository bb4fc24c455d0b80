// The program's handlers, and what sets each of them off.
namespace pixelPlay.hooks {
    export type Handler = (sprite: Sprite, other: Sprite) => void;

    // Triggers. A key's is the bit of its press or release in `keys.changes`.
    export const NEW_GAME = -1;
    export const GAME_OVER = -2;
    export const DRAW = -3;
    export const TIMER = -4;
    export const COUNTDOWN_END = -5;
    /** Plus 8 * kind + other kind. */
    export const TOUCH = -256;
    /** Plus 8 * kind + edge. */
    export const EDGE = -128;

    const MAX_HOOKS = 64;
    /** In place of a round's number, for handlers that were not added by "on new game". */
    export const EVERY_ROUND = 0x3fffffff;

    export class Hook {
        trigger: number;
        handler: Handler;
        round: number;
        periodMs: number;
        leftMs: number;
        /** Runs that are under way or waiting: 0 to 2. */
        runs: number;

        constructor(trigger: number, handler: Handler) {
            this.trigger = trigger;
            this.handler = handler;
            this.round = this.periodMs = this.leftMs = this.runs = 0;
        }
    }

    //% whenUsed
    export const all: Hook[] = [];
    /** The number of the round that "on new game" is setting up. */
    export let roundBeingSetUp = EVERY_ROUND;

    export function add(trigger: number, handler: Handler, periodMs: number): void {
        if (handler) {
            const hook = leftOver(trigger) || create(trigger, handler);
            hook.handler = handler;
            hook.round = roundBeingSetUp;
            hook.periodMs = periodMs;
        }
    }

    export function has(trigger: number): boolean {
        for (let i = 0; i < all.length; i++) if (all[i].trigger === trigger) return true;
        return false;
    }

    /** Runs the handlers of a trigger, in the order in which they were added. */
    export function fire(trigger: number, sprite?: Sprite, other?: Sprite): void {
        const count = all.length;
        for (let i = 0; i < count; i++) if (all[i].trigger === trigger) run(all[i], sprite, other);
    }

    export function run(hook: Hook, sprite?: Sprite, other?: Sprite): void {
        const handler = hook.handler;
        handler(sprite as Sprite, other as Sprite);
    }

    /** A handler added inside "on new game" takes the place of the one that an earlier round added. */
    function leftOver(trigger: number): Hook | undefined {
        if (roundBeingSetUp === EVERY_ROUND) return undefined;
        for (let i = 0; i < all.length; i++) {
            const hook = all[i];
            if (hook.trigger === trigger) if (hook.round < roundBeingSetUp) return hook;
        }
        return undefined;
    }

    function create(trigger: number, handler: Handler): Hook {
        const hook = new Hook(trigger, handler);
        if (all.length < MAX_HOOKS) all.push(hook);
        else board.warn("a program can have 64 event blocks, so the others are ignored.");
        return hook;
    }
}
