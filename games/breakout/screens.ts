// The screens of Breakout that come before and after a game.
namespace pixelPlay.games.breakout {
    // The title and the table take turns of some flashes, each of some steps. Both are powers of two.
    const FLASH_SHIFT = 5;
    const WITHIN_FLASH = 31;
    const TURN_FLASHES = 8;

    let titleSteps: number;
    /** The place of the last game's score in the table, or `table.PLACES`. */
    let newPlace: number;

    export function open(): void {
        stage.host(startGame, showGameOver);
        saved.open();
        scores.setBest(table.scoreAt(0));
        newPlace = table.PLACES;
        showTable();
        titleSteps = 0;
    }

    function showTable(): void {
        titleSteps = TURN_FLASHES << FLASH_SHIFT;
        stage.show(updateTitle, paintTurn);
    }

    function showGameOver(): void {
        // The score is saved now, in case the power goes before it is signed.
        newPlace = table.insert(scores.playerOne);
        notice.show(scores.bestText(), newPlace < table.PLACES ? sign : showTable);
    }

    function sign(): void {
        initials.show(newPlace, showTable);
    }

    export function updateTitle(presses: number, steps: number): void {
        if (menu.confirms(presses)) rounds.ask();
        titleSteps += steps;
        if ((titleSteps & WITHIN_FLASH) === 0) stage.repaint();
    }

    function paintTurn(): void {
        const flashes = titleSteps >> FLASH_SHIFT;
        if ((flashes & TURN_FLASHES) === 0) paintTitle(flashes);
        else paintTable(flashes);
    }

    function paintTitle(flashes: number): void {
        for (let cell = 0; cell < wall.COLUMNS; cell++) {
            const strength = ((cell + flashes) % 3) + 1;
            fieldView.paintBrick(cell, 2, strength);
            fieldView.paintBrick(cell, 32, strength);
        }
        paint.headline("BREAKOUT", 12);
        if ((flashes & 1) === 0) paint.line(paint.PROMPT, 44);
        paint.line(shelf.exitHint(), paint.LAST_LINE);
    }

    function paintTable(flashes: number): void {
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
