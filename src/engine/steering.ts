// Moves a sprite with keys: one cell for each press, and then steadily while the key is held.
namespace pixelPlay.steering {
    // A or B held alone for longer than this is steering, and not the first half of A+B.
    const CHORD_STEPS = 12;

    /** Lets a player's dial place a track. It is unset in programs without one. */
    export let followDial: ((track: tracks.Track, player: Player) => void) | undefined;

    /** By grid: 9, 15, 30 and 75 cells a second. */
    export function defaultSpeed(): number {
        return hex`09 0f 1e 4b`[screen.grid] * tracks.THOUSAND;
    }

    /** @param speed thousandths of a cell a second, or 0 for the default */
    export function attach(sprite: Sprite, movement: Movement, speed: number, player: Player): void {
        const heldSpeed = speed > 0 ? speed : defaultSpeed();
        // The track that A, B and the dial move.
        const track = movement === Movement.UpDown ? sprite.y : sprite.x;
        sprite.pilot = () => {
            const mask = keys.ofPlayer(player);
            steer(track, mask, heldSpeed);
            if (movement === Movement.AllWays) steer(sprite.y, mask & keys.DIRECTIONS, heldSpeed);
            if (followDial) followDial(track, player);
        };
    }

    function steer(track: tracks.Track, mask: number, speed: number): void {
        const presses = loop.presses & mask;
        const held = keys.held & mask;
        const buttonsBefore = ((held | presses) ^ presses) & keys.A_AND_B;
        const cell = track.cell;
        let steps = track.keySteps;
        if (buttonsBefore === 0) track.home = cell;
        else if (buttonsBefore !== keys.A_AND_B) if (steps > CHORD_STEPS) track.home = cell;

        const cells = presses >= keys.CHORD ? track.home - cell : keys.way(presses, track.axis);
        if (cells !== 0) {
            tracks.travel(track, cells);
            steps = 0;
        } else if (loop.isStep) {
            steps++;
            // By grid: the steps before a held key repeats. Cells wait a little, and pixels move at once.
            if (hex`0c 0a 08 00`[screen.grid] < steps) {
                track.progress = Math.imul(keys.way(held, track.axis), speed) + track.progress;
            }
        }
        track.keySteps = steps;
    }
}
