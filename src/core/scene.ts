// The one scene that has the keys, the time and the display: a field of sprites, a title, a rally or a result.
namespace pixelPlay.scene {
    /** A step lasts 50/3 ms, so that there are exactly 60 a second. */
    export const THIRDS_PER_STEP = 50;

    /** Acts on the keys that have just gone down, or takes one step. Before each picture it is called with neither. */
    export type Update = (presses: number, steps: number) => void;

    // Both are unset until there is a game.
    export let update: Update | undefined;
    export let draw: () => void;
    /** Whether a picture is due. */
    export let isStale: boolean | undefined;

    export function show(newUpdate: Update | undefined, newDraw: () => void): void {
        update = newUpdate;
        draw = newDraw;
        refresh();
    }

    /** Asks for a picture, without waiting for a step. */
    export function refresh(): void {
        isStale = true;
    }

    export function present(): void {
        if (draw) draw();
        isStale = false;
    }
}
