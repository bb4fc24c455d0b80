// A screen that holds the game, and the block that asked for it, until it is closed: a title or a message.
namespace pixelPlay.interlude {
    /** A player who was pressing in the game does not close it unseen. */
    const DEAF_MS = 250;
    /** The key that closed it must not reach the game, so the game waits this long for it to come up. */
    const RELEASE_MS = 500;
    const PICTURE_MS = 30;

    //% whenUsed
    const part = events.on(events.TURN, holdLoop) + events.on(events.IDLE, takeKeys);

    /** When it was opened. */
    export let openedMs: number;
    let isUp = false;
    /** It is unset once it has been closed. */
    let onKeys: ((presses: number) => void) | undefined;
    let closedMs: number;
    let pictureMs: number;

    /**
     * @param words what the LEDs or a matrix scroll
     * @param show shows it on an OLED
     * @param update is called on every tick, with any presses. It must not pause
     */
    export function run(
        words: string,
        show: (oled: artist.Artist) => void,
        update: (presses: number) => void
    ): void {
        events.use(part);
        while (isUp) clock.awaitTick();
        const headline = card.headline;
        const note = card.note;
        clock.tick();
        isUp = true;
        onKeys = update;
        openedMs = pictureMs = clock.nowMs;
        card.showPlain(words);
        loop.holdWhile(() => {
            present(show);
            return isUp;
        });
        card.showAgain(headline, note);
        scene.refresh();
    }

    /** For `update`: changes the words at once. */
    export function say(words: string): void {
        if (words === card.headline) return;
        card.showPlain(words);
        led.stopAnimation();
    }

    /** For `update`. */
    export function close(): void {
        onKeys = undefined;
        closedMs = clock.nowMs;
        card.hide();
        led.stopAnimation();
    }

    export function closeOnPress(presses: number): void {
        if (presses !== 0) close();
    }

    function present(show: (oled: artist.Artist) => void): void {
        if (onKeys === undefined) return;
        if (clock.nowMs < pictureMs) return;
        pictureMs = clock.nowMs + PICTURE_MS;
        if (artist.current) {
            show(artist.current);
        } else {
            screen.present();
            events.signal(events.SHOW);
        }
    }

    /** The fiber that asked may not be the loop's own. */
    function holdLoop(): void {
        if (isUp) loop.holdWhile(() => isUp);
    }

    function takeKeys(): void {
        if (isUp === false) return;
        const presses = keys.takeChanges() & keys.ALL;
        if (onKeys) onKeys(clock.nowMs - openedMs < DEAF_MS ? 0 : presses);
        else if (keys.held === 0) isUp = false;
        else if (clock.nowMs - closedMs > RELEASE_MS) isUp = false;
    }
}
