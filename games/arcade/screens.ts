// The arcade's menu, the way back to it, and the card that stays on the OLED while Avoid Bricks is on the LEDs.
namespace pixelPlay.games.arcade {
    //% whenUsed
    const part =
        events.on(events.MENU, showMenu) +
        events.on(events.TURN, leaveOnTap) +
        events.on(events.SHOW, paintBricksCard);
    /** The last one chosen. */
    let game = shelf.Title.AvoidBricks;
    let isOnMenu = false;
    /** The keys that have been down since none was. */
    let tapped = keys.ALL;
    /** What the Avoid Bricks card was painted for. */
    let paintedPhase: rounds.Phase | undefined;

    export function showMenu(): void {
        events.use(part);
        isOnMenu = true;
        stage.host(showMenu, showMenu);
        bestKeeper.stop();
        ledView.letGo();
        basic.clearScreen();
        menu.show(["AVOID BRICKS", "PONG", "BREAKOUT"], game, paintMenu, startChosen);
    }

    function paintMenu(): void {
        paint.headline("ARCADE", 0);
        menu.paintItems(25, 17, 77);
    }

    function startChosen(): void {
        game = menu.choice;
        isOnMenu = false;
        scores.setBest(0);
        scores.showTwo(false);
        if (game === shelf.Title.Pong) pong.open();
        else if (game === shelf.Title.Breakout) breakout.open();
        else startAvoidBricks();
    }

    function startAvoidBricks(): void {
        screen.useDisplay(ledView.present);
        screen.useLedGrid();
        paintedPhase = undefined;
        avoidBricks.open(avoidBricks.USUAL_ROW_MS);
    }

    function offersMenu(): boolean {
        if (shelf.current !== shelf.Title.Arcade || isOnMenu) return false;
        if (rounds.phase === rounds.Phase.Paused) return true;
        if (rounds.phase !== rounds.Phase.Between) return false;
        if (game === shelf.Title.AvoidBricks)
            return clock.nowMs >= results.openMs || card.headline === undefined;
        return stage.onUpdate === breakout.updateTitle;
    }

    /** It acts when the key comes up, since A may be the first half of A+B. */
    function leaveOnTap(): void {
        tapped |= offersMenu() ? keys.held : keys.ALL;
        if (keys.held !== 0) return;
        if (tapped !== 0) if ((tapped | shelf.EXIT_KEYS) === shelf.EXIT_KEYS) showMenu();
        tapped = 0;
    }

    function paintBricksCard(): void {
        if (shelf.current !== shelf.Title.Arcade || isOnMenu || game !== shelf.Title.AvoidBricks) return;
        if (rounds.phase === paintedPhase) return;
        paintedPhase = rounds.phase;
        pixelOled.canvas.clear();
        paint.headline("AVOID", 0);
        paint.headline("BRICKS", 16);
        paint.line("LOOK AT THE LEDS", 35);
        paint.line(scores.bestText(), 45);
        if (rounds.phase === rounds.Phase.Between) paint.line("A: MENU   B: PLAY", paint.LAST_LINE);
        else if (rounds.phase === rounds.Phase.Paused) paint.line("A: MENU   FIRE: GO ON", paint.LAST_LINE);
        else paint.line("FIRE (A+B): PAUSE", paint.LAST_LINE);
    }
}
