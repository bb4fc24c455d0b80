// The kit's one background fiber. It never runs a program's handlers, so nothing that they do can stop it.
namespace pixelPlay.clock {
    export type Task = () => void;

    // A step lasts 50/3 ms, so that there are exactly 60 a second.
    export const THIRDS_PER_STEP = 50;
    /** After a longer stall, the rest of the time is dropped. */
    export const MAX_CATCH_UP_MS = 120;
    // Several fibers ask for each tick, and the scheduler's ticks are 4 ms (V2) or 6 ms (V1) apart.
    const MIN_TICK_MS = 3;

    /** The time of the last tick. */
    export let nowMs = -MIN_TICK_MS;

    // A board wakes at its next tick. The simulator has none, so it imitates V2.
    //% whenUsed
    const sleepMs = board.choose(0, 0, 4);
    //% whenUsed
    const tickTasks: Task[] = [];
    //% whenUsed
    const idleTasks: Task[] = [];
    let isRunning = false;

    /** Runs a quick task on every tick, even in the middle of sending a picture. */
    export function onTick(task: Task): void {
        schedule(tickTasks, task);
    }

    /** Runs a task on every tick at which all other fibers are paused. The task must not pause. */
    export function onIdle(task: Task): void {
        schedule(idleTasks, task);
    }

    /** Runs the tick tasks if they are due. Long jobs call it as they go, so that no key press is missed. */
    export function tick(): void {
        const ms = control.millis();
        if (ms - nowMs < MIN_TICK_MS) return;
        nowMs = ms;
        runAll(tickTasks);
    }

    export function awaitTick(): void {
        basic.pause(sleepMs);
        tick();
    }

    export function addOnce(tasks: Task[], task: Task): void {
        if (tasks.indexOf(task) < 0) tasks.push(task);
    }

    export function runAll(tasks: Task[]): void {
        for (let i = 0; i < tasks.length; i++) tasks[i]();
    }

    function schedule(tasks: Task[], task: Task): void {
        addOnce(tasks, task);
        if (isRunning) return;
        isRunning = true;
        control.inBackground(run);
    }

    function run(): void {
        tick();
        for (;;) {
            runAll(idleTasks);
            awaitTick();
        }
    }
}
