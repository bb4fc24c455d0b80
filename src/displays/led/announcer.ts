// Shows the score once, during play. The game's own picture waits behind it.
// It borrows the LEDs' fiber, since V1 has RAM for so few.
namespace pixelPlay.announcer {
    /** 1 from being asked until the score has been shown. */
    //% whenUsed
    let isDue = events.on(events.LEDS_AWAKE, showIfDue);

    export function announceScore(): void {
        isDue = 1;
        ledView.wake();
    }

    function showIfDue(): void {
        if (isDue === 0) return;
        basic.showString(scores.text(), ledView.SCORE_MS);
        isDue = 0;
    }
}
