// The screens of Breakout that come before and after a game.
namespace pixelPlay.games.breakout {
    // The title and the table take turns of some flashes, each of some steps. Both are powers of two.
    const FLASH_STEPS = 32;
    const TURN_FLASHES = 8;

    let flashes: number;
    /** The place of the last game's score in the table, or `table.PLACES`. */
    let newPlace: number;

    export function showTitle(): void {
        saved.open();
        newPlace = table.PLACES;
        showTable();
        flashes = 0;
    }

    export function showTable(): void {
        flashes = TURN_FLASHES;
        stage.show(paintTurn, startOnFire, step);
    }

    export function showGameOver(): void {
        // The score is saved now, in case the power goes before it is signed.
        newPlace = table.insert(points);
        showScoreCard("GAME OVER", newPlace < table.PLACES ? sign : showTable);
    }

    export function showScoreCard(headline: string, next: () => void): void {
        card.show(headline, "SCORE " + points, next);
    }

    function sign(): void {
        initials.show(newPlace);
    }

    function startOnFire(presses: number): void {
        if (menu.confirms(presses)) startGame();
    }

    function step(): void {
        if ((frames.steps & (FLASH_STEPS - 1)) === 0) {
            flashes++;
            stage.isStale = true;
        }
        exit.watch();
    }

    function paintTurn(): void {
        if ((flashes & TURN_FLASHES) === 0) paintTitle();
        else paintTable();
    }

    function paintTitle(): void {
        for (let cell = 0; cell < wall.COLUMNS; cell++) {
            const strength = ((cell + flashes) % 3) + 1;
            paintBrick(cell, 2, strength);
            paintBrick(cell, 32, strength);
        }
        paint.headline("BREAKOUT", 12);
        if ((flashes & 1) === 0) paint.line(paint.PROMPT, 44);
        if (exit.toMenu) paint.line("A: MENU", paint.LAST_LINE);
    }

    function paintTable(): void {
        paint.line((flashes & 2) === 0 ? "HIGH SCORES" : paint.PROMPT, 0);
        for (let place = 0, y = 8; place < table.PLACES; place++, y += 8) {
            if (place === newPlace) paint.text(">", 16, y);
            paint.text(place + 1 + " " + table.nameAt(place), 25, y);
            // An empty place is a row of dashes.
            const digits = "" + table.scoreAt(place);
            const score = digits === "0" ? "-" : digits;
            paint.text(score, score.length * -6 + 103, y);
        }
    }
}
