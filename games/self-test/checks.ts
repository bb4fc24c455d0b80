// The steps that check the buzzer, the motor, the OLED and the flash.
namespace selfTest {
    const EFFECT_MS = 350;
    const VIBRATE_MS = 600;

    export function checkSound(): void {
        signs.announce("SOUND");
        signs.show(signs.NOTE, "HEAR THREE SOUNDS?");
        do {
            for (let effect = 0; effect <= pixelPlay.Effect.Bounce; effect++) {
                pixelPlay.playSound(effect);
                basic.pause(EFFECT_MS);
            }
        } while (wantsItAgain());
    }

    export function checkMotor(): void {
        signs.announce("MOTOR");
        signs.show(signs.WAVES, "FEEL IT SHAKE?");
        do pixelPlay.vibrate(VIBRATE_MS);
        while (wantsItAgain());
    }

    /** The LEDs follow the connection, so that a loose wire can be found by moving it. */
    export function checkPanel(): void {
        signs.announce("OLED");
        pixelOled.clear();
        // A panel that is two columns out loses the outer frame on one side, and keeps the inner one.
        pixelOled.rect(0, 0, 128, 64);
        pixelOled.rect(2, 2, 124, 60);
        pixelOled.text("TOP LEFT", 6, 6);
        pixelOled.text("TWO WHOLE FRAMES?", 13, 28);
        pixelOled.text("B: NEXT", 81, 51);
        presses.poll();
        do signs.draw(pixelOled.isConnected() ? signs.FRAME : signs.CROSS);
        while ((presses.poll() & presses.B) === 0);
    }

    /** The best score counts the tests that have been finished on this board. */
    export function reportSaved(): void {
        pixelPlay.keepBestScore();
        if (pixelPlay.bestScore() === 0) return;
        signs.announce("SAVED " + pixelPlay.bestScore());
        signs.show(signs.TICK, "SAVING WORKS");
        signs.write("A: TEST AGAIN", 56);
        presses.next(presses.A);
    }

    export function checkSaving(): void {
        const count = pixelPlay.bestScore() + 1;
        signs.announce("SAVE " + count);
        if (pixelPlay.canSaveScores() === false) {
            signs.show(signs.CROSS, "SCORES CANNOT BE KEPT");
            return;
        }
        // A best score is saved before this runs. It never returns, so the game's own last screen stays away.
        pixelPlay.onGameOver(() => {
            signs.show(signs.POWER, "SWITCH OFF, THEN ON");
            presses.next(0);
        });
        pixelPlay.setScore(count);
        pixelPlay.gameOver(pixelPlay.Result.Win);
    }

    function wantsItAgain(): boolean {
        signs.write("A: AGAIN   B: NEXT", 56);
        return presses.next(presses.A | presses.B) === presses.A;
    }
}
