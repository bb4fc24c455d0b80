// Joins the engine to its displays.
namespace pixelPlay.setUp {
    const LED_VIEW_MS = 100;

    let ledViewMs = 0;

    /** Every block that makes a game calls this. Play begins when the program next pauses. */
    export function startGame(): void {
        if (loop.isStarted) return;
        useLedsUnlessOled();
        loop.start();
    }

    export function useLedsUnlessOled(): void {
        if (screen.present === undefined) screen.present = ledView.present;
        pixelOled.mirror.listen();
    }

    export function presentOnOled(paint: () => void): void {
        pixelOled.view.present(paint);
        // Beside a panel the LEDs are only a small copy, and not worth the time of every picture.
        if (pixelOled.display.isConnected()) if (clock.nowMs < ledViewMs) return;
        ledViewMs = clock.nowMs + LED_VIEW_MS;
        ledView.present(paint);
    }

    export function addHandler(trigger: number, handler: hooks.Handler, periodMs: number): void {
        startGame();
        hooks.add(trigger, handler, periodMs);
    }
}
