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

    /** Time is handed out in slices no longer than this, so that timers and steps stay in order. */
    export const SLICE_MS = 6;
    const REDRAW_MS = 50;
    export const NORMAL_SPEED = 256;
    const SPEED_SHIFT = 8;

    export let isStarted = false;
    /** Game time for each unit of real time, in 256ths. */
    export let speed = NORMAL_SPEED;
    /** Moves the sprites: for a step, for some presses, or for changes that the program has asked for. */
    export let update: ((presses: number, isStep: boolean) => void) | undefined;
    export let paint: (() => void) | undefined;
    /** Set it to have `update` called, and the picture drawn, without waiting for a step. */
    export let isUnsettled = false;

    //% whenUsed
    const sliceTasks: clock.Task[] = [];
    let leader = 0;
    let pauseMeans = Pause.HandsOver;
    let keyChanges = 0;
    let seenMs = 0;
    /** Game time that has passed and has not been played yet, in 256ths of a millisecond. */
    let backlog = 0;
    let stepThirds = 0;
    let drawMs = 0;

    /** Starts the loop at the program's next pause. */
    export function start(): void {
        isStarted = true;
        keys.start();
        clock.onTick(collectKeys);
        clock.onIdle(watchLeader);
    }

    /** Runs a task whenever `rounds.playMs` has grown. */
    export function onSlice(task: clock.Task): void {
        clock.addOnce(sliceTasks, task);
    }

    function collectKeys(): void {
        keyChanges |= keys.changes;
    }

    function watchLeader(): void {
        if (pauseMeans === Pause.Asleep) return;
        if (pauseMeans === Pause.HoldsPlay) {
            seenMs = clock.nowMs;
            return;
        }
        pauseMeans = Pause.Asleep;
        leader++;
        control.inBackground(lead);
    }

    function lead(): void {
        const me = leader;
        while (me === leader) {
            pauseMeans = Pause.HandsOver;
            if (rounds.phase === rounds.Phase.Playing) play();
            else if (rounds.phase === rounds.Phase.Ended) rounds.close();
            else if (rounds.phase === rounds.Phase.Ready) begin();
            else finishTick();
        }
    }

    function begin(): void {
        backlog = stepThirds = drawMs = 0;
        seenMs = clock.nowMs;
        rounds.begin();
    }

    /** Does the next piece of this tick's work. */
    function play(): void {
        if (jobs.runNext()) return;
        pauseMeans = Pause.HoldsPlay;
        if (screen.isPaused) finishTick();
        else if (backlog >= NORMAL_SPEED) playSlice();
        else if (isUnsettled) updateAndFinish();
        else finishTick();
    }

    function playSlice(): void {
        const ms = Math.min(backlog >> SPEED_SHIFT, SLICE_MS);
        backlog -= ms << SPEED_SHIFT;
        rounds.playMs += ms;
        jobs.advanceTimers(ms);
        clock.runAll(sliceTasks);
        stepThirds += ms + ms + ms;
        if (stepThirds < clock.THIRDS_PER_STEP) return;
        stepThirds -= clock.THIRDS_PER_STEP;
        updateSprites(0, true);
        clock.tick();
    }

    function updateAndFinish(): void {
        updateSprites(0, false);
        finishTick();
    }

    function updateSprites(presses: number, isStep: boolean): void {
        isUnsettled = false;
        drawMs = 0;
        if (update) update(presses, isStep);
    }

    /** Draws, sleeps until the next tick, and takes in its keys and its time. */
    function finishTick(): void {
        pauseMeans = Pause.HoldsPlay;
        if (clock.nowMs >= drawMs) {
            drawMs = clock.nowMs + REDRAW_MS;
            screen.present(paintSprites);
        }
        pauseMeans = Pause.Asleep;
        clock.awaitTick();
        pauseMeans = Pause.HoldsPlay;

        const elapsedMs = Math.min(clock.nowMs - seenMs, clock.MAX_CATCH_UP_MS);
        const changes = keyChanges;
        const presses = changes & keys.PRESSES;
        seenMs = clock.nowMs;
        keyChanges = 0;
        if (rounds.phase !== rounds.Phase.Playing) {
            if (presses !== 0) rounds.offerReplay();
            return;
        }
        if (changes !== 0) jobs.requestAll(namedKeys.widen(changes));
        if (screen.isPaused) return;
        backlog += elapsedMs * speed;
        if (presses !== 0) updateSprites(presses, false);
    }

    function paintSprites(): void {
        if (paint) paint();
    }
}
