// The scene after a round on the grid: the result, until a key asks for another round.
namespace pixelPlay.replay {
    // Core's button blocks run up to 70 ms after the button is up, and must find the old round still over.
    const UP_MS = 100;

    /** The key that last asked, with A and B. The round begins once they are up again. */
    let asking: number;
    let askMs: number;

    export function offer(): void {
        results.show(scores.bestText());
        asking = 0;
        scene.show(update, screen.present);
    }

    function update(presses: number): void {
        if (results.filter(presses) !== 0) asking = presses | keys.A_AND_B;
        if (asking === 0) return;
        if (((keys.held & asking) | presses) !== 0) askMs = clock.nowMs + UP_MS;
        if (clock.nowMs >= askMs) rounds.ask();
    }
}
