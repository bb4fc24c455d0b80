// Key and timer handlers, which wait in a queue and may pause while play goes on.
namespace pixelPlay.jobs {
    // Each paused handler keeps a fiber, and V1 has RAM for about seven.
    const MAX_PAUSED = 4;
    // Half a tick. Without it, a timer whose period is a whole number of ticks would waver between two of them.
    const EARLY_MS = 2;

    //% whenUsed
    const queue: hooks.Hook[] = [];
    let running = 0;

    /** Queues the handlers of the keys in a mask of changes, or of one other trigger. */
    export function requestAll(trigger: number): void {
        for (let i = 0; i < hooks.all.length; i++) {
            const hook = hooks.all[i];
            if (hook.trigger === trigger) request(hook);
            else if ((hook.trigger | trigger) > 0) if ((hook.trigger & trigger) !== 0) request(hook);
        }
    }

    export function advanceTimers(ms: number): void {
        for (let i = 0; i < hooks.all.length; i++) {
            const hook = hooks.all[i];
            if (hook.periodMs === 0) continue;
            hook.leftMs = hook.leftMs - ms;
            if (hook.leftMs > EARLY_MS) continue;
            hook.leftMs = hook.leftMs + hook.periodMs;
            request(hook);
        }
    }

    /** Drops the runs that are waiting, and makes every timer due. */
    export function reset(): void {
        for (let i = 0; i < hooks.all.length; i++) {
            const hook = hooks.all[i];
            hook.leftMs = 0;
            hook.runs = queue.removeElement(hook) ? 0 : Math.min(hook.runs, 1);
        }
    }

    /** Runs the handler that has waited longest. Returns false if none can run now. */
    export function runNext(): boolean {
        if (queue.length === 0) return false;
        if (running === MAX_PAUSED) return false;
        const hook = queue.removeAt(0);
        running++;
        hooks.run(hook);
        running--;
        hook.runs = hook.runs - 1;
        if (hook.runs > 0) queue.push(hook);
        return true;
    }

    function request(hook: hooks.Hook): void {
        if (hook.runs === 0) queue.push(hook);
        else if (queue.indexOf(hook) >= 0) return;
        hook.runs = Math.min(hook.runs + 1, 2);
    }
}
