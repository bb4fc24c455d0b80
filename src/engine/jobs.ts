// Key and timer handlers, which wait in a queue and may pause while play goes on.
namespace pixelPlay.jobs {
    type Job = () => void;

    /** A TIME event of this length makes every timer start again. */
    export const RESTART_MS = 1000000000;
    // Each paused handler keeps a fiber, and V1 has RAM for about seven.
    const MAX_PAUSED = 4;
    // Half a tick. Without it, a timer whose period is a whole number of ticks would waver between two of them.
    const EARLY_MS = 2;

    //% whenUsed
    let waiting: Job[] = [];
    //% whenUsed
    const running: Job[] = [];

    /** Returns a function that queues one run of the handler, unless one is waiting already. */
    export function requester(handler: () => void): () => void {
        // The wrapper tells apart two uses of the same handler.
        const job = (): void => {
            if (handler) handler();
        };
        return () => {
            if (waiting.indexOf(job) < 0) waiting.push(job);
        };
    }

    export function addTimer(periodMs: number, handler: () => void): void {
        const request = requester(handler);
        let dueInMs = 0;
        events.on(events.TIME, (elapsedMs: number) => {
            let leftMs = dueInMs - elapsedMs;
            if (leftMs <= EARLY_MS) {
                leftMs = (leftMs < -clock.MAX_CATCH_UP_MS ? 0 : leftMs) + periodMs;
                request();
            }
            dueInMs = leftMs;
        });
    }

    /** Drops the runs that are waiting, and makes every timer due. */
    export function restart(): void {
        waiting = [];
        events.emit(events.TIME, RESTART_MS, 0);
    }

    /** Runs the handler that has waited longest. Returns false if none can run now. */
    export function runNext(): boolean {
        if (running.length === MAX_PAUSED) return false;
        for (let i = 0; waiting.length > i; i++) {
            const job = waiting[i];
            if (running.indexOf(job) >= 0) continue;
            waiting.removeElement(job);
            running.push(job);
            job();
            running.removeElement(job);
            return true;
        }
        return false;
    }
}
