// The arcade's menu, and the card that stays on the OLED while Avoid Bricks is played on the LEDs.
namespace pixelPlay.games.arcade {
    const enum Game {
        AvoidBricks,
        Pong,
        Breakout
    }

    /** The last one chosen. Using it also has the card painted afresh whenever a round may have set a best score. */
    //% whenUsed
    let game: Game = events.on(events.RECORD, paintBricksCard);

    export function showMenu(): void {
        stage.takeOver();
        exit.open(showMenu);
        menu.show(["AVOID BRICKS", "PONG", "BREAKOUT"], game, paintMenu, startChosen);
    }

    function paintMenu(): void {
        paint.headline("ARCADE", 0);
        menu.paintItems(25, 17, 77);
    }

    function startChosen(): void {
        game = menu.choice;
        if (game === Game.Pong) pong.showTitle();
        else if (game === Game.Breakout) breakout.showTitle();
        else startAvoidBricks();
    }

    function startAvoidBricks(): void {
        screen.present = ledView.present;
        screen.stamp = ledView.stamp;
        avoidBricks.firstRowMs = avoidBricks.USUAL_ROW_MS;
        avoidBricks.showTitle();
        paintBricksCard();
    }

    function paintBricksCard(): void {
        if (exit.toMenu === undefined) return;
        pixelOled.canvas.clear();
        paint.headline("AVOID", 0);
        paint.headline("BRICKS", 16);
        paint.line("LOOK AT THE LEDS", 35);
        paint.line("BEST " + scores.best, 45);
        paint.line("A: MENU   B: PLAY", paint.LAST_LINE);
    }
}
