// The table of high scores, for a game on the grid. A score is saved as its round ends, and signed before the next.
namespace pixelPlay.highScores {
    /** How long the LEDs take to scroll "NAME". */
    const NAME_MS = 2600;

    //% whenUsed
    const part = events.on(events.TURN, enterScore) + events.on(events.BEGIN, signScore);
    let isKeeping = false;
    let isEntered = false;

    export function start(): void {
        events.use(part);
        isKeeping = true;
        bestKeeper.start();
        titleScreen.alternateWith((oled, ms) => oled.showsTableTurn(ms));
    }

    function enterScore(): void {
        if (isKeeping === false) return;
        if (rounds.isOver !== true) return;
        if (isEntered) return;
        // Pong and Breakout paint their own screens.
        if (scene.draw !== screen.present) return;
        isEntered = true;
        if (scores.isLowestBest === true) table.insertAt(lowestPlace(), scores.playerOne);
        else table.insert(Math.max(scores.playerOne, scores.playerTwo));
    }

    function lowestPlace(): number {
        let place = 0;
        while (lowestWins.beats(table.scoreAt(place)) === false) if (++place === table.PLACES) break;
        return place;
    }

    function signScore(): void {
        if (isEntered === false) return;
        if (table.newPlace < table.PLACES) {
            signing.start();
            interlude.run(
                "NAME",
                (oled) => {
                    oled.showInitials();
                },
                sign
            );
            interlude.run(
                tableWords(),
                (oled) => {
                    oled.showTable();
                },
                interlude.closeOnPress
            );
        }
        isEntered = false;
    }

    /** The LEDs ask for a name, and from the first press on show the letter that is being chosen. */
    function sign(presses: number): void {
        signing.update(presses);
        if (signing.letter === table.LETTERS) interlude.close();
        else if (isLetterDue(presses)) interlude.say(table.nameAt(table.newPlace).charAt(signing.letter));
    }

    function isLetterDue(presses: number): boolean {
        if (presses !== 0) return true;
        return (card.headline as string).length === 1 ? true : clock.nowMs - interlude.openedMs > NAME_MS;
    }

    function tableWords(): string {
        let words = "";
        for (let place = 0; place < table.PLACES; place++) {
            const score = table.scoreAt(place);
            if (score > 0) words += place + 1 + " " + table.nameAt(place) + " " + score + "  ";
        }
        return words;
    }
}
