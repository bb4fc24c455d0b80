/**
 * Gives a switch that holds the program still. Every pause in the simulator is a `setTimeout`, and the kit does
 * not catch up after a long one.
 */
export function takeOverTimers(): (isHeld: boolean) => void {
    const schedule = window.setTimeout.bind(window);
    const waiting: (() => void)[] = [];
    let isHolding = false;
    Object.assign(window, {
        setTimeout: (callback: () => void, ms?: number) =>
            schedule(() => {
                if (isHolding) waiting.push(callback);
                else callback();
            }, ms)
    });
    return (isHeld) => {
        isHolding = isHeld;
        for (const callback of waiting.splice(0)) setTimeout(callback);
    };
}

/** However often the result is called, `action` runs once, when the program next pauses. */
export function onceAtPause(action: () => void): () => void {
    let isDue = false;
    return () => {
        if (isDue) return;
        isDue = true;
        queueMicrotask(() => {
            isDue = false;
            action();
        });
    };
}
