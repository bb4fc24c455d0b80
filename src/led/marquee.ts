// Shows text on the LEDs from a fiber of its own, so that nothing else waits for it.
namespace pixelPlay.marquee {
    /** True while the LEDs are showing text, or waiting for one of core's show blocks to finish. */
    export let isBusy = false;
    /** Runs whenever the LEDs have become free. */
    export let whenFree: clock.Task | undefined;

    let script: clock.Task | undefined;
    let isCancelled = false;
    let isSaying = false;

    /** Runs a script of calls to `say` over and over, until `stop`. It replaces any other script. */
    export function repeat(newScript: clock.Task): void {
        stop();
        script = newScript;
        awaitLeds();
    }

    /** Runs a script once, unless `repeat` or `stop` comes first. */
    export function once(newScript: clock.Task): void {
        repeat(() => {
            script = undefined;
            newScript();
        });
    }

    export function stop(): void {
        script = undefined;
        isCancelled = true;
        cutShort();
    }

    /** Stops cancelled text. Text that was queued behind a show block can only be stopped once it has begun. */
    export function cutShort(): void {
        if (isCancelled) if (isSaying) led.stopAnimation();
    }

    /** Scrolls text, or holds a single character for five times `columnMs`. Only a script may call it. */
    export function say(text: string, columnMs: number): void {
        if (isCancelled) return;
        isSaying = true;
        basic.showString(text, columnMs);
        isSaying = false;
    }

    /** Waits in the background for core's show blocks, and then clears the LEDs. */
    export function awaitLeds(): void {
        if (isBusy) return;
        isBusy = true;
        control.inBackground(run);
    }

    function run(): void {
        // This takes its turn behind any picture or text that is being shown.
        basic.showLeds(". . . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . .", 0);
        while (script) {
            isCancelled = false;
            script();
        }
        isBusy = false;
        if (whenFree) whenFree();
    }
}
