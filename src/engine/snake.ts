// A sprite that keeps going, and that the keys turn. It turns as it leaves a cell, so it can never reverse.
// The `keyState` of the track that it moves along holds the presses that are waiting: one in each byte.
namespace pixelPlay.snake {
    /** @param speed thousandths of a cell a second, or 0 to keep the sprite's own if it is moving */
    export function setOff(sprite: Sprite, speed: number): void {
        const track = forward(sprite);
        const before = track.speed;
        if (speed <= 0) {
            if (before !== 0) return;
            speed = screen.keySpeed >> 2;
        }
        if (before < 0) speed = -speed;
        track.speed = speed;
    }

    export function steer(sprite: Sprite, presses: number): void {
        const from = forward(sprite);
        const to = sprites.trackOf(sprite, from.axis ^ 1);
        const speed = from.speed;
        const progress = from.progress;
        let waiting = from.keyState;
        const way = keys.way(waiting, to.axis);
        if (way === 0) {
            waiting = presses;
        } else {
            waiting = (presses << 8) | waiting;
            if (Math.abs(motion.isStep === true ? progress + speed : 0) >= tracks.CELL) {
                to.speed = speed;
                to.progress = progress;
                to.keyState = waiting >> 8;
                if ((speed ^ way) < 0) tracks.reverse(to);
                from.speed = from.progress = waiting = 0;
            }
        }
        from.keyState = waiting;
    }

    function forward(sprite: Sprite): tracks.Track {
        const down = sprite.y;
        return down.speed === 0 ? sprite.x : down;
    }
}
