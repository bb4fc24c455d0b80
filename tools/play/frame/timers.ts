/**
 * Stops the program while its tab is in the background, where a browser would let it creep on unseen.
 * Every pause in the simulator is a `setTimeout`, and the kit does not catch up after a long one.
 */
export function holdTimersWhileHidden(): void {
    const schedule = window.setTimeout.bind(window);
    const held: (() => void)[] = [];
    Object.assign(window, {
        setTimeout: (callback: () => void, ms?: number) =>
            schedule(() => {
                if (document.hidden) held.push(callback);
                else callback();
            }, ms)
    });
    document.addEventListener("visibilitychange", () => {
        for (const callback of held.splice(0)) setTimeout(callback);
    });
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
