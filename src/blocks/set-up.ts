// Joins the engine to its displays.
namespace pixelPlay.setUp {
    const LED_VIEW_MS = 100;

    let isStarted: boolean | undefined;
    let ledViewMs = 0;

    /** Every block that makes a game calls this. Play begins when the program next pauses. */
    export function startGame(): void {
        if (isStarted === true) return;
        isStarted = true;
        useLedsUnlessOled();
        events.on(events.IDLE, loop.watchLeader);
    }

    export function useLedsUnlessOled(): void {
        if (screen.present === undefined) screen.present = ledView.present;
        pixelOled.mirror.listen();
    }

    export function presentOnOled(): void {
        pixelOled.view.present();
        // Beside a panel the LEDs are only a small copy, and not worth the time of every picture.
        if (pixelOled.display.isConnected()) if (clock.nowMs < ledViewMs) return;
        ledViewMs = clock.nowMs + LED_VIEW_MS;
        screen.stamp = ledScaled.stamp;
        ledView.present();
    }

    export function addHandler(trigger: number, handler: events.Listener): void {
        startGame();
        events.on(trigger, handler);
    }

    export function addSpriteHandler(trigger: number, handler: events.Listener): void {
        if (board.isV1 === true) jobs.pausedLimit = jobs.MAX_PAUSED_WITH_DEEP_STACKS;
        addHandler(trigger, handler);
    }

    export function addKeyHandler(mask: number, handler: () => void): void {
        const request = requests.add(handler);
        addHandler(events.TURN, (changes: number) => {
            if ((namedKeys.widen(changes) & mask) !== 0) request();
        });
    }
}
