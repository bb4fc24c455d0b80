// Tells one fiber from another.
namespace pixelPlay.fibers {
    /** Starts a fiber that `current` can tell apart. The simulator knows a fiber only by the `try` that it is in. */
    //% shim=control::inBackground
    export function start(run: () => void): void {
        control.inBackground(() => {
            try {
                run();
            } finally {
                // There is nothing to undo.
            }
        });
    }

    /** A value that is the same only within one fiber. In the simulator, all that `start` did not make share one. */
    //% shim=pixelPlay_currentFiber
    export function current(): number {
        return enclosingTry();
    }

    // The "@nomask@" prefix keeps `pxt test` from looking for this in the boards' runtimes.
    //% shim=@nomask@runtime::currTryFrame
    declare function enclosingTry(): number;
}
