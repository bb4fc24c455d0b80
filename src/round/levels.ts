// Levels. Each is set up by its own block, on what "on new game" has made.
namespace pixelPlay.levels {
    export const MOST = 999;
    const BANNER_MS = 1200;
    // The LEDs scroll a character in six columns, and the last one out in five more.
    const SCROLL_COLUMN_MS = 90;
    const CHARACTER_COLUMNS = 6;

    //% whenUsed
    const part = events.on(events.SET_UP, beginFirst) + events.on(events.JOBS, beginIfDue);
    export let current = 1;
    /** The highest that has a block, or 0. With none, the levels go on for ever. */
    let last = 0;
    let isDue = false;

    export function addHandler(level: number, handler: () => void): void {
        events.use(part);
        events.on(level + events.LEVEL, handler);
        last = Math.max(last, level);
    }

    /** @param by 1 for the next level, or 0 for this one again */
    export function ask(by: number): void {
        events.use(part);
        if (rounds.phase > rounds.Phase.Paused) return;
        if (by > 0) {
            if (current === last) {
                rounds.end(card.WON);
                return;
            }
        }
        current += by;
        isDue = true;
        rounds.holdForSetUp();
    }

    function beginFirst(): void {
        current = 1;
        isDue = false;
        events.signal(events.LEVELS_BEGIN);
        events.signal(events.LEVEL + 1);
    }

    function beginIfDue(): void {
        if (isDue === false) return;
        isDue = false;
        // The blocks after the one that asked may have ended the round.
        if (rounds.result !== undefined) {
            rounds.finishSetUp();
            return;
        }
        rounds.holdForSetUp();
        announce("LEVEL " + current);
        events.signal(events.LEVEL_CLEAR);
        screen.present();
        events.signal(current + events.LEVEL);
        rounds.finishSetUp();
    }

    function announce(words: string): void {
        const ms = artist.current ? BANNER_MS : (words.length + 1) * CHARACTER_COLUMNS * SCROLL_COLUMN_MS;
        interlude.run(
            words,
            (oled) => {
                oled.showBanner(words);
            },
            (presses) => {
                interlude.closeOnPress(clock.nowMs - interlude.openedMs < ms ? presses : keys.ALL);
            }
        );
    }
}
