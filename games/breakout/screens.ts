// The screens of Breakout that come before and after a game.
namespace pixelPlay.games.breakout {
    /** When the title's first turn began. */
    let titleMs: number;
    export let flashes: number;

    export function open(): void {
        stage.host(startGame, showGameOver);
        saved.open();
        scores.setBest(table.scoreAt(0));
        showTable();
        titleMs = clock.nowMs;
    }

    function showTable(): void {
        titleMs = clock.nowMs - pixelOled.titles.TURN_MS;
        stage.show(updateTitle, paintTitle);
    }

    function showGameOver(): void {
        table.insert(scores.playerOne);
        notice.show(scores.bestText(), table.newPlace < table.PLACES ? sign : showTable);
    }

    function sign(): void {
        signing.start();
        stage.show(updateInitials, pixelOled.scorePages.paintInitials);
    }

    function updateInitials(presses: number): void {
        signing.update(presses);
        stage.repaint();
        if (signing.letter === table.LETTERS) showTable();
    }

    export function updateTitle(presses: number): void {
        if (choosing.confirms(presses)) rounds.ask();
        const flashesNow = pixelOled.titles.flashesIn(clock.nowMs - titleMs);
        if (flashesNow !== flashes) stage.repaint();
        flashes = flashesNow;
    }

    function paintTitle(): void {
        if (pixelOled.titles.paintsTable(flashes, pixelOled.paint.FIRE_PROMPT)) return;
        for (let cell = 0; cell < wall.COLUMNS; cell++) {
            const strength = ((cell + flashes) % 3) + 1;
            fieldView.paintBrick(cell, 5, strength);
            fieldView.paintBrick(cell, 35, strength);
        }
        pixelOled.paint.headline("BREAKOUT", 15);
        if ((flashes & 1) === 0) pixelOled.paint.line(pixelOled.paint.FIRE_PROMPT, 50);
    }
}
