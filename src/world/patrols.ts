// Sends a sprite to and fro. It turns at solids and edges, and in a game with gravity at the ends of its ledge.
namespace pixelPlay.patrols {
    // In thousandths of a tile a second.
    const SPEED_ON_CELLS = 2000;
    const SPEED_ON_PIXELS = 2500;

    /** The cell that a sprite's foot would go to. It is in no game. */
    //% whenUsed
    const nextFoot = new Sprite(Kind.Enemy, new tracks.Track(0, 1), new tracks.Track(0, 1));

    /** @param speed thousandths of a cell a second, which may be less than 0, or 0 for one that suits the grid */
    export function attach(sprite: Sprite, axis: Axis, speed: number): void {
        const first = pilotFor(sprite, axis === Axis.UpDown ? axis : Axis.LeftRight, speed);
        const second = pilotFor(sprite, Axis.UpDown, speed);
        sprite.pilot = () => {
            first();
            if (axis === Axis.AllWays) second();
        };
    }

    function pilotFor(sprite: Sprite, axis: Axis, speed: number): () => void {
        let way = speed < 0 ? -1 : 1;
        let hasSetOff = false;
        return () => {
            if (motion.steps === 0) return;
            const pace = speed === 0 ? screen.paceOf(SPEED_ON_CELLS, SPEED_ON_PIXELS) : Math.abs(speed);
            const track = sprites.along(sprite, axis);
            let progress = track.progress;
            // A platform is stopped by a rider that it cannot push any further.
            const wasStopped = track.speed === 0 ? hasSetOff : false;
            hasSetOff = true;
            if (wasStopped || mustTurn(sprite, axis, way)) {
                way = -way;
                progress = 0;
            }
            tracks.setMotion(track, way * pace, progress);
        };
    }

    function mustTurn(sprite: Sprite, axis: Axis, way: number): boolean {
        const track = sprites.along(sprite, axis);
        if ((way < 0 ? track.cell : tracks.lastCell(track, axis) - track.cell) <= 0) return true;
        if (terrain.isBlocked(sprite, axis, way) === true) return true;
        // A moving platform does not need the ground, and seen from above there is none.
        if (axis !== Axis.LeftRight) return false;
        if (gravity.isUsed !== true) return false;
        if (solidity.isSolid(sprite) === true) return false;
        if (terrain.isBlocked(sprite, Axis.UpDown, 1) === false) return false;
        tracks.moveTo(nextFoot.x, track.cell + (way < 0 ? -1 : track.size));
        tracks.moveTo(nextFoot.y, sprite.y.cell + sprite.y.size - 1);
        return terrain.isBlocked(nextFoot, Axis.UpDown, 1) === true ? false : true;
    }
}
