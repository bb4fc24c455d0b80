// The screen on which a player signs a high score.
namespace pixelPlay.games.initials {
    const LEFT = 46;
    // A held key runs through the alphabet.
    const FIRST_REPEAT_STEPS = 24;
    const REPEAT_STEPS = 6;

    let place = 0;
    let letter = 0;
    let heldSteps = 0;

    export function show(newPlace: number): void {
        place = newPlace;
        stage.show(paintScreen, press, repeat);
        moveTo(0);
    }

    function moveTo(newLetter: number): void {
        letter = Math.clamp(0, table.LETTERS - 1, newLetter);
        if (table.letterAt(place, letter) === 0) table.setLetter(place, letter, 1);
        stage.isStale = true;
    }

    function turn(mask: number): void {
        const index = menu.turn(
            table.letterAt(place, letter) - 1,
            keys.way(mask, Axis.UpDown),
            table.ALPHABET
        );
        table.setLetter(place, letter, index + 1);
    }

    function press(presses: number): void {
        heldSteps = 0;
        turn(presses);
        let next = keys.way(presses & keys.DIRECTIONS, Axis.LeftRight) + letter;
        if (menu.confirms(presses)) {
            next = letter + 1;
            if (next === table.LETTERS) {
                saved.write();
                breakout.showTable(place);
                return;
            }
        }
        moveTo(next);
    }

    function repeat(): void {
        // Letting go of one half of A+B first must not turn the next letter.
        if ((keys.held & keys.FIRE) !== 0) heldSteps = 0;
        if (++heldSteps < FIRST_REPEAT_STEPS) return;
        heldSteps -= REPEAT_STEPS;
        turn(keys.held);
    }

    function paintScreen(): void {
        paint.line("HIGH SCORE " + table.scoreAt(place), 0);
        paint.line("YOUR INITIALS", 10);
        paint.bigText(table.nameAt(place), LEFT, 23);
        paint.box(letter * 12 + LEFT, 40, 10, 2);
        paint.line(gamepads.current !== undefined ? "A/B:LETTER  LEFT:BACK" : "A/B: LETTER", 47);
        paint.prompt();
    }
}
