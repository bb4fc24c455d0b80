// The title, which is shown once, before the first round.
namespace pixelPlay.titleScreen {
    //% whenUsed
    const part = events.on(events.BEGIN, showIfDue);
    let title: string | undefined;
    let subtitle: string;
    let wasShown = false;
    /** Shows something else in the title's place for a while, or returns false. */
    let alternate: ((oled: artist.Artist, ms: number) => boolean) | undefined;

    export function set(newTitle: string, newSubtitle: string): void {
        events.use(part);
        title = newTitle;
        subtitle = newSubtitle;
        // Inside "on new game", the round has begun already.
        if (rounds.phase === rounds.Phase.SettingUp) showIfDue();
    }

    export function alternateWith(shows: (oled: artist.Artist, ms: number) => boolean): void {
        alternate = shows;
    }

    function showIfDue(): void {
        if (title === undefined) return;
        if (wasShown) return;
        if (field.isTheGame() === false) return;
        wasShown = true;
        interlude.run(title + " " + subtitle, show, interlude.closeOnPress);
    }

    function show(oled: artist.Artist): void {
        const ms = clock.nowMs - interlude.openedMs;
        if (alternate) if (alternate(oled, ms)) return;
        oled.showTitle(title as string, subtitle, ms);
    }
}
