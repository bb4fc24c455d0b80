// A sprite that keeps going, and that the keys turn. It turns as it leaves a cell, so it can never reverse.
namespace pixelPlay.snake {
    /** With no speed given, it keeps the sprite's own if it is moving. */
    export function pilotFor(sprite: Sprite, speed: number): () => void {
        const player = steering.player;
        setOff(sprites.along(sprite, heading(sprite)), speed);
        /** The next two presses, one in each byte. */
        let waiting = 0;
        // The track that was due to leave its cell in the last beat, as it was then.
        let dueAxis = Axis.LeftRight;
        let dueCell = 0;
        let dueSpeed = 0;

        return () => {
            // An edge or a solid has stopped it, but it keeps its heading.
            const last = sprites.along(sprite, dueAxis);
            if (dueSpeed !== 0)
                if ((last.speed | (last.cell - dueCell)) === 0) tracks.setMotion(last, dueSpeed, 0);
            dueSpeed = 0;

            const presses = keys.of(player, motion.presses);
            const axis = heading(sprite);
            waiting = keys.way(waiting, axis ^ 1) === 0 ? presses : (presses << 8) | waiting;
            const track = sprites.along(sprite, axis);
            if (motion.steps === 0) return;
            if (Math.idiv(track.progress + track.speed, tracks.CELL) === 0) return;
            if (turn(sprite, axis ^ 1, keys.way(waiting, axis ^ 1))) waiting >>= 8;
            dueAxis = heading(sprite);
            dueCell = sprites.along(sprite, dueAxis).cell;
            dueSpeed = sprites.along(sprite, dueAxis).speed;
        };
    }

    function setOff(track: tracks.Track, speed: number): void {
        const before = track.speed;
        if (speed <= 0) {
            if (before !== 0) return;
            speed = screen.keySpeed >> 2;
        }
        tracks.setMotion(track, before < 0 ? -speed : speed, track.progress);
    }

    /** Returns false if there is no turn to make, or a solid is in its way. */
    function turn(sprite: Sprite, side: Axis, way: number): boolean {
        if (way === 0) return false;
        if (terrain.isBlocked(sprite, side, way)) return false;
        const from = sprites.along(sprite, side ^ 1);
        const to = sprites.along(sprite, side);
        tracks.setMotion(to, from.speed, from.progress);
        if ((from.speed ^ way) < 0) tracks.reverse(to);
        tracks.setMotion(from, 0, 0);
        return true;
    }

    function heading(sprite: Sprite): Axis {
        return sprite.y.speed === 0 ? Axis.LeftRight : Axis.UpDown;
    }
}
