// The game loop: hands out keys and time, and has the picture drawn.
//
// One fiber at a time leads the loop and calls handlers directly, so a handler that does not pause costs no
// fiber and no delay. The clock's fiber can only run when the leader has paused, and then looks at why.
namespace pixelPlay.loop {
    /** What it means if the leader pauses now. */
    const enum Pause {
        Asleep,
        /** In a touch, edge or draw handler: play holds still. */
        HoldsPlay,
        /** In any other handler: a new fiber takes the lead. */
        HandsOver
    }

    /** Set when something has changed, to have the sprites updated and drawn without waiting for a step. */
    export let isStale: boolean | undefined;
    /** The presses that the next UPDATE is to act on. */
    export let presses: number;
    /** Time that is still to be made into steps, in thirds of a millisecond. */
    export let stepThirds = 0;
    /** The time up to which play has been given its share. */
    export let seenMs = 0;

    let leader = 0;
    let pauseMeans = Pause.HandsOver;

    export function watchLeader(): void {
        if (pauseMeans === Pause.HoldsPlay) seenMs = clock.nowMs;
        if (pauseMeans === Pause.HandsOver) {
            pauseMeans = Pause.Asleep;
            control.inBackground(lead);
            leader++;
        }
    }

    function lead(): void {
        const me = leader;
        for (;;) {
            pauseMeans = Pause.HandsOver;
            if (rounds.phase === rounds.Phase.Ready) rounds.begin();
            events.signal(events.JOBS);
            if (rounds.phase === rounds.Phase.Ended) rounds.close();
            if (me !== leader) return;
            update();
            awaitTurn();
            // Before the key handlers, so that they find the sprites where the keys have put them.
            update();
        }
    }

    /** Sleeps, and takes in the keys and the time of the next tick. */
    function awaitTurn(): void {
        pauseMeans = Pause.Asleep;
        clock.awaitTick();

        const elapsedMs = Math.min(clock.nowMs - seenMs, clock.MAX_CATCH_UP_MS);
        const changes = keys.changes;
        seenMs = clock.nowMs;
        stepThirds = elapsedMs + elapsedMs + elapsedMs + stepThirds;
        keys.changes = 0;
        presses = changes & keys.ALL;
        if (presses !== 0) {
            isStale = true;
            if (clock.nowMs >= rounds.replayMs)
                if (rounds.phase === rounds.Phase.Over) rounds.phase = rounds.Phase.Ready;
        }
        if (rounds.phase === rounds.Phase.Playing) rounds.playMs += elapsedMs;
        events.emit(events.TURN, changes, 0);
    }

    // A handler that pauses keeps all the calls above it in V1's scarce RAM. So the way to one is kept short.
    function update(): void {
        pauseMeans = Pause.HoldsPlay;
        if (stepThirds < clock.THIRDS_PER_STEP) if (isStale === false) return;
        if (rounds.phase === rounds.Phase.Playing) events.emit(events.UPDATE, 0, 0);
        stepThirds %= clock.THIRDS_PER_STEP;
        isStale = false;
        screen.present();
    }
}
