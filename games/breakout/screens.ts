// The screens of Breakout that come before and after a game.
namespace pixelPlay.games.breakout {
    const FLASH_STEPS = 40;
    // The title and the table take turns of this many flashes.
    const TURN_FLASHES = 8;
    const TITLE_PROMPT_Y = 44;

    /** Counts through the title's turn and then the table's. */
    let flashes = 0;
    let isFlashDue = false;
    let newPlace = 0;

    export function showTitle(): void {
        saved.open();
        showTable(table.PLACES);
        flashes = 0;
    }

    /** @param place the row to pick out, or `table.PLACES` for none */
    export function showTable(place: number): void {
        newPlace = place;
        flashes = TURN_FLASHES;
        stage.show(paintTurn, startOnFire, step);
        stage.paintChanges = paintFlash;
    }

    export function showGameOver(): void {
        // The score is saved now, in case the power goes before it is signed.
        newPlace = table.insert(points);
        card.show("GAME OVER", "SCORE " + points, signOrShowTable);
    }

    function signOrShowTable(): void {
        if (newPlace < table.PLACES) initials.show(newPlace);
        else showTable(newPlace);
    }

    function startOnFire(presses: number): void {
        if (menu.confirms(presses)) startGame();
    }

    function step(): void {
        if (frames.steps % FLASH_STEPS === 0) {
            flashes = (flashes + 1) % (2 * TURN_FLASHES);
            isFlashDue = true;
            if (flashes % TURN_FLASHES === 0) stage.isStale = true;
        }
        exit.watch();
    }

    function paintTurn(): void {
        isFlashDue = true;
        if (flashes < TURN_FLASHES) paintTitle();
        else paintTable();
    }

    function paintFlash(): void {
        if (isFlashDue === false) return;
        isFlashDue = false;
        if (flashes < TURN_FLASHES) paint.line((flashes & 1) === 0 ? paint.PROMPT : "", TITLE_PROMPT_Y);
        else paint.line((flashes & 2) === 0 ? "HIGH SCORES" : paint.PROMPT, 0);
    }

    function paintTitle(): void {
        for (let cell = 0; cell < wall.COLUMNS; cell++) {
            paintBrick(cell, 2, (cell % 3) + 1);
            paintBrick(cell, 32, 3 - (cell % 3));
        }
        paint.headline("BREAKOUT", 12);
        if (exit.toMenu) paint.line("A: MENU", paint.LAST_LINE);
    }

    function paintTable(): void {
        if (table.scoreAt(0) === 0) paint.line("NONE YET", 28);
        for (let place = 0; place < table.PLACES; place++) {
            if (table.scoreAt(place) === 0) return;
            const score = "" + table.scoreAt(place);
            const y = (place + 1) << 3;
            paint.text((place === newPlace ? ">" : " ") + (place + 1) + " " + table.nameAt(place), 19, y);
            paint.text(score, 103 - score.length * 6, y);
        }
    }
}
