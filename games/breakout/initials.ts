// The screen on which a player signs a high score.
namespace pixelPlay.games.initials {
    const LEFT = 46;
    // A held key runs through the alphabet.
    const FIRST_REPEAT_STEPS = 24;
    const REPEAT_STEPS = 6;

    let place: number;
    let letter: number;
    let stepsToRepeat: number;
    let onSigned: () => void;

    export function show(newPlace: number, next: () => void): void {
        onSigned = next;
        place = newPlace;
        letter = 0;
        stage.show(update, paintScreen);
        press(0);
    }

    function press(presses: number): void {
        stepsToRepeat = FIRST_REPEAT_STEPS;
        stage.repaint();
        const way = keys.way(presses & keys.DIRECTIONS, Axis.LeftRight);
        letter = menu.confirms(presses) ? letter + 1 : Math.clamp(0, table.LETTERS - 1, letter + way);
        if (letter < table.LETTERS) {
            turn(presses);
        } else {
            saved.write();
            onSigned();
        }
    }

    /** A letter that has not been entered starts as A. */
    function turn(mask: number): void {
        const index = Math.max(table.letterAt(place, letter) - 1, 0);
        table.setLetter(place, letter, menu.turn(index, keys.way(mask, Axis.UpDown), table.ALPHABET) + 1);
    }

    function update(presses: number, steps: number): void {
        if (presses !== 0) press(presses);
        // Letting go of one half of A+B first must not turn the next letter.
        if ((keys.held & keys.FIRE) === 0) stepsToRepeat -= steps;
        if (stepsToRepeat > 0) return;
        stepsToRepeat = REPEAT_STEPS;
        turn(keys.held);
    }

    function paintScreen(): void {
        paint.line("NEW HIGH SCORE!", 0);
        paint.line("YOUR INITIALS", 10);
        paint.bigText(table.nameAt(place), LEFT, 23);
        paint.box(letter * 12 + LEFT, 40, 10, 2);
        paint.line(gamepads.current === undefined ? "A/B: LETTER" : "A/B:LETTER  LEFT:BACK", 47);
        paint.prompt();
    }
}
