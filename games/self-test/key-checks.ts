// The steps that check the buttons and the stick.
namespace selfTest {
    const EVERY_KEY = 127;
    const NAMES = ["LEFT", "RIGHT", "UP", "DOWN", "A", "B", "FIRE"];
    // The place of each Key on the LEDs: its column, then its row.
    const PLACES = hex`12 32 21 23 04 44 22`;

    /** Asks for each key in turn, and says whether it was the one that arrived. */
    export function checkKeys(): void {
        signs.announce("KEYS");
        askFor(pixelPlay.Key.A, presses.A);
        askFor(pixelPlay.Key.B, presses.B);
        signs.hint("B: I HAVE NO SUCH KEY");
        for (let key = 0; key <= pixelPlay.Key.Down; key++) askFor(key, EVERY_KEY ^ presses.A);
        askFor(pixelPlay.Key.Fire, EVERY_KEY ^ presses.A);
    }

    /** Shows every key that is down, for as long as the tester likes. */
    export function checkStick(): void {
        signs.announce("STICK");
        signs.write("TRY STICK AND BUTTONS", 28);
        signs.hint("B: NEXT");
        presses.poll();
        while ((presses.poll() & presses.B) === 0) {
            let names = "";
            for (let key = 0; key <= pixelPlay.Key.Fire; key++) {
                const isDown = ((presses.held >> key) & 1) === 1;
                signs.light(PLACES[key] >> 4, PLACES[key] & 15, isDown);
                if (isDown) names += NAMES[key] + " ";
            }
            signs.write(names, 42);
        }
    }

    function askFor(key: pixelPlay.Key, answers: number): void {
        signs.show(key, "PRESS " + NAMES[key]);
        const pressed = presses.next(answers);
        if (pressed === 1 << key) signs.verdict(signs.TICK, NAMES[key] + " IS GOOD");
        else if (pressed === 1 << (key ^ 1)) signs.verdict(signs.SWAP, "ADD THE SWAP BLOCK");
        else if (pressed !== presses.B) signs.verdict(signs.CROSS, "THAT WAS ANOTHER KEY");
    }
}
