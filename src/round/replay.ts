// The scene after a round on the grid: the result, until a key asks for another round.
namespace pixelPlay.replay {
    // Core's button blocks run up to 70 ms after the button is up, and must find the old round still over.
    const UP_STEPS = 6;

    /** The keys that have asked. The round begins once they are up again. */
    let asking: number;
    let upSteps: number;

    export function offer(note: string): void {
        results.show(note);
        asking = 0;
        scene.show(update, screen.present);
    }

    function update(presses: number, steps: number): void {
        asking |= results.filter(presses);
        upSteps += steps;
        if (asking === 0) upSteps = 0;
        if ((keys.held & asking) !== 0) upSteps = 0;
        if (upSteps > UP_STEPS) rounds.ask();
    }
}
