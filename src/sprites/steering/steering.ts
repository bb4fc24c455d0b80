// Moves a sprite with keys: one cell for each press, and then steadily while the key is held.
namespace pixelPlay.steering {
    // A or B held alone for longer than this is steering, and not the first half of A+B.
    const CHORD_MS = 200;
    const STEERING_KEYS = keys.DIRECTIONS | keys.A_AND_B;

    /** @param speed thousandths of a cell a second, or 0 for a speed that suits the grid */
    export function attach(sprite: Sprite, movement: Movement, speed: number, player: Player): void {
        if (movement === Movement.Steer) snake.setOff(sprite, speed);
        let pressMs = 0;
        // For a snake, the presses that are waiting. For any other sprite, the cell that A+B puts it back in.
        let memory = 0;
        let dialCell = dials.NONE;

        sprite.pilot = () => {
            const presses = keys.of(player, motion.presses);
            if (movement === Movement.Steer) {
                memory = snake.steer(sprite, presses, memory);
                return;
            }
            // A, B and the dial move it along this axis.
            const axis = movement & 1;
            const track = tracks.of(sprite, axis);
            const cell = track.cell;
            const heldMs = (keys.held & STEERING_KEYS) === 0 ? CHORD_MS : clock.nowMs - pressMs;
            if (heldMs >= CHORD_MS) memory = cell;
            if (presses >= keys.CHORD) tracks.travel(track, memory - cell);

            let held = 0;
            if ((presses & STEERING_KEYS) !== 0) pressMs = clock.nowMs;
            else if (motion.beat === motion.Beat.Step)
                if (heldMs >= screen.keyDelayMs) held = keys.of(player, keys.held);
            push(track, axis, presses, held, speed);
            if (movement === Movement.AllWays) {
                push(sprite.y, Axis.UpDown, presses & keys.DIRECTIONS, held & keys.DIRECTIONS, speed);
            }
            if (motion.beat === motion.Beat.Extra) return;
            const dialled = dials.position(player, screen.cellsAlong(axis) - track.size);
            if (dialled !== dialCell) track.progress = (dialled - cell) * tracks.CELL;
            dialCell = dialled;
        };
    }

    function push(track: tracks.Track, axis: Axis, presses: number, held: number, speed: number): void {
        const cells = keys.way(presses, axis);
        if (cells !== 0) tracks.travel(track, cells);
        if (speed <= 0) speed = screen.keySpeed;
        const progress = keys.way(held, axis) * speed + track.progress;
        track.progress = progress;
    }
}
