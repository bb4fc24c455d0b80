// A sprite that keeps going, and that the keys turn. It turns as it leaves a cell, so it can never reverse.
namespace pixelPlay.snake {
    /** @param speed thousandths of a cell a second, or 0 to keep the sprite's own if it is moving */
    export function setOff(sprite: Sprite, speed: number): void {
        const track = tracks.of(sprite, heading(sprite));
        const before = track.speed;
        if (speed <= 0) {
            if (before !== 0) return;
            speed = screen.keySpeed >> 2;
        }
        if (before < 0) speed = -speed;
        track.speed = speed;
    }

    /** `waiting` holds the next two presses, one in each byte. Returns what is still waiting. */
    export function steer(sprite: Sprite, presses: number, waiting: number): number {
        const axis = heading(sprite);
        const side = axis ^ 1;
        const way = keys.way(waiting, side);
        if (way === 0) return presses;
        waiting = (presses << 8) | waiting;
        if (motion.beat === motion.Beat.Extra) return waiting;

        const from = tracks.of(sprite, axis);
        const speed = from.speed;
        const progress = from.progress;
        if (Math.idiv(progress + speed, tracks.CELL) === 0) return waiting;
        const to = tracks.of(sprite, side);
        to.speed = speed;
        to.progress = progress;
        if ((speed ^ way) < 0) tracks.reverse(to);
        from.speed = 0;
        from.progress = 0;
        return waiting >> 8;
    }

    function heading(sprite: Sprite): Axis {
        return sprite.y.speed === 0 ? Axis.LeftRight : Axis.UpDown;
    }
}
