// Shows the score once, during play. The game's own picture waits behind it.
namespace pixelPlay.announcer {
    let isBusy = false;

    export function announceScore(): void {
        if (isBusy) return;
        isBusy = true;
        control.inBackground(() => {
            basic.showString(scores.text(), ledView.SCORE_MS);
            isBusy = false;
        });
    }
}
