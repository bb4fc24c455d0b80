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

    /** Turns real time into play time. It is unset at normal speed. */
    export let pace: ((realMs: number) => number) | undefined;
    /** Set it to have the sprites updated and drawn without waiting for a step. */
    export let isStale = false;
    // What an UPDATE is for.
    export let isStep = false;
    export let presses = 0;

    let leader = 0;
    let pauseMeans = Pause.HandsOver;
    let seenMs = 0;
    let stepThirds = 0;

    export function watchLeader(): void {
        if (pauseMeans === Pause.HoldsPlay) {
            seenMs = clock.nowMs;
        } else if (pauseMeans === Pause.HandsOver) {
            if (leader === 0) seenMs = clock.nowMs;
            pauseMeans = Pause.Asleep;
            leader++;
            control.inBackground(lead);
        }
    }

    function lead(): void {
        const me = leader;
        while (me === leader) {
            pauseMeans = Pause.HandsOver;
            if (rounds.phase === rounds.Phase.Ready) rounds.begin();
            else if (rounds.phase === rounds.Phase.Ended) rounds.close();
            else if (rounds.phase > rounds.Phase.Paused) finishTick();
            else if (jobs.runNext() === false) finishTick();
        }
    }

    function finishTick(): void {
        pauseMeans = Pause.HoldsPlay;
        let shouldDraw = false;
        for (;;) {
            isStep = stepThirds >= clock.THIRDS_PER_STEP;
            if (isStep) stepThirds -= clock.THIRDS_PER_STEP;
            else if (shouldDraw) break;
            else if (isStale === false) break;
            shouldDraw = true;
            if (rounds.phase === rounds.Phase.Playing) events.signal(events.UPDATE);
            presses = 0;
            clock.tick();
        }
        isStale = false;
        if (shouldDraw) screen.present();
        pauseMeans = Pause.Asleep;
        clock.awaitTick();
        startTick();
    }

    function startTick(): void {
        let elapsedMs = Math.min(clock.nowMs - seenMs, clock.MAX_CATCH_UP_MS);
        if (pace) elapsedMs = pace(elapsedMs);
        seenMs = clock.nowMs;
        stepThirds = elapsedMs * 3 + stepThirds;

        const changes = keys.changes;
        keys.changes = 0;
        presses = changes & keys.ALL;
        if (presses !== 0) {
            isStale = true;
            rounds.offerReplay();
        }
        if (rounds.phase > rounds.Phase.Paused) presses = 0;
        else if (changes !== 0) events.emit(events.KEYS, changes, 0);
        if (rounds.phase === rounds.Phase.Playing) events.emit(events.TIME, elapsedMs, 0);
    }
}
