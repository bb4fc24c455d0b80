// Moves a sprite with keys: one cell for each press, and then steadily while the key is held.
// A track's `keyState` counts the steps since the last press, and `home` is where A+B would put it back.
namespace pixelPlay.steering {
    // A or B held alone for longer than this is steering, and not the first half of A+B.
    const CHORD_STEPS = 12;

    /** @param speed thousandths of a cell a second, or 0 for a speed that suits the grid */
    export function attach(sprite: Sprite, movement: Movement, speed: number, player: Player): void {
        if (movement === Movement.Steer) snake.setOff(sprite, speed);
        sprite.pilot = () => {
            const mask = player === Player.Two ? keys.DIRECTIONS : keys.ofPlayerOne;
            if (movement === Movement.Steer) {
                snake.steer(sprite, loop.presses & mask);
            } else {
                // A, B and the dial move this track.
                const track = sprites.trackOf(sprite, movement & 1);
                steer(track, mask, speed);
                events.emit(events.STEERED, track, player);
                if (movement === Movement.AllWays) steer(sprite.y, mask & keys.DIRECTIONS, speed);
            }
        };
    }

    function steer(track: tracks.Track, mask: number, speed: number): void {
        const presses = loop.presses & mask;
        const held = keys.held & mask;
        const cell = track.cell;
        const axis = track.axis;
        let steps = track.keyState;
        if ((held & keys.A_AND_B) === 0) track.home = cell;
        if (steps > CHORD_STEPS) track.home = cell;

        const cells = presses >= keys.CHORD ? track.home - cell : keys.way(presses, axis);
        if (cells !== 0) {
            tracks.travel(track, cells);
            steps = 0;
        } else if (motion.isStep === true) {
            steps++;
            if (speed <= 0) speed = screen.keySpeed;
            if (steps > screen.keyDelaySteps) track.progress = keys.way(held, axis) * speed + track.progress;
        }
        track.keyState = steps;
    }
}
