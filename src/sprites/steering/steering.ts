// Moves a sprite with keys: one cell for each press, and then steadily while the key is held.
namespace pixelPlay.steering {
    /** The speed is in thousandths of a cell a second, or 0 for one that suits the grid. */
    export type PilotMaker = (sprite: Sprite, speed: number) => () => void;

    // A or B held alone for longer than this is steering, and not the first half of A+B.
    const CHORD_MS = 200;
    const UP_AND_DOWN = keys.UP | keys.DOWN;
    const ACROSS_KEYS = keys.LEFT | keys.RIGHT | keys.A_AND_B | keys.CHORD;
    const ALL_KEYS = ACROSS_KEYS | UP_AND_DOWN;

    /** Whose pilot is being made. A third argument for a PilotMaker would cost 110 bytes. */
    export let player: Player;

    export function attach(sprite: Sprite, pilotFor: PilotMaker, speed: number, whose: Player): void {
        if (whose === Player.Two) {
            keys.share();
            scores.showTwo(true);
        }
        player = whose;
        sprite.pilot = pilotFor(sprite, speed);
    }

    export function leftRight(sprite: Sprite, speed: number): () => void {
        return along(sprite, speed, Axis.LeftRight, ALL_KEYS);
    }

    export function upDown(sprite: Sprite, speed: number): () => void {
        return along(sprite, speed, Axis.UpDown, ALL_KEYS);
    }

    /** A, B and the dial move it across. */
    export function allWays(sprite: Sprite, speed: number): () => void {
        const across = along(sprite, speed, Axis.LeftRight, ACROSS_KEYS);
        const down = along(sprite, speed, Axis.UpDown, UP_AND_DOWN);
        return () => {
            across();
            down();
        };
    }

    function along(sprite: Sprite, speed: number, axis: Axis, keySet: number): () => void {
        const whose = player;
        const track = sprites.along(sprite, axis);
        let pressMs = 0;
        /** Where A+B puts the sprite back. */
        let restCell = 0;
        let dialCell = dials.NONE;

        return () => {
            const cell = track.cell;
            const held = keys.of(whose, keys.held) & keySet;
            const presses = keys.of(whose, motion.presses) & keySet;
            const heldMs = held === 0 ? CHORD_MS : clock.nowMs - pressMs;
            if (heldMs >= CHORD_MS) restCell = cell;
            if (presses !== 0) pressMs = clock.nowMs;
            let cells = presses >= keys.CHORD ? restCell - cell : keys.way(presses, axis);
            if (motion.steps !== 0) {
                if (heldMs >= screen.keyDelayMs) {
                    const progress =
                        (speed > 0 ? speed : screen.keySpeed) * keys.way(held, axis) + track.progress;
                    track.progress = progress;
                }
                if (keySet !== UP_AND_DOWN) {
                    const last = tracks.lastCell(track, axis);
                    const dialled = dials.position(whose, last);
                    if (dialCell !== dialled) cells = dialled - cell;
                    dialCell = dialled;
                }
            }
            if (cells !== 0) tracks.travel(track, cells);
        };
    }
}
