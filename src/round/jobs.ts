// Key and timer handlers, which may pause while play goes on.
//
// A fiber that comes back from a paused handler goes on to the handlers after it, so they all get their turn.
namespace pixelPlay.jobs {
    const MAX_PAUSED = 4;
    /**
     * Each paused handler keeps a fiber, and a fiber keeps the deepest stack that it ever had. A touch or edge
     * handler that pauses makes deep ones, so in a game that has any, V1 has RAM for only this many.
     */
    export const MAX_PAUSED_WITH_DEEP_STACKS = 2;
    /** What a ticket is when the handler has nothing to do. */
    export const NO_TICKET = -1;

    export let pausedLimit = MAX_PAUSED;
    let paused = 0;

    /**
     * Runs a handler whenever its ticket has gone up. However often that happens while the handler is running
     * or waiting, there is just one more run.
     */
    export function add(ticket: () => number, handler: () => void): void {
        let served = NO_TICKET;
        events.on(events.JOBS, () => {
            const current = ticket();
            if (current <= served) return;
            if (paused >= pausedLimit) return;
            if (rounds.phase > rounds.Phase.Paused) return;
            // No ticket is higher than this, so the handler is not entered twice.
            served = Infinity;
            paused++;
            handler();
            paused--;
            served = current;
        });
    }

    /** The ticket counts periods, and the round's serial makes it go up at the start of each round. */
    export function addTimer(periodMs: number, handler: () => void): void {
        add(() => Math.idiv(rounds.playMs, periodMs) + rounds.serial, handler);
    }
}
