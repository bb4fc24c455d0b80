// A sprite that keeps going, and that the keys turn. It turns once in each cell, so it can never reverse.
// The track that it moves along holds the press that is waiting (`keyState`) and the cell it turned in (`home`).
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

    export function steer(sprite: Sprite, mask: number): void {
        const from = forward(sprite);
        const to = sprites.trackOf(sprite, from.axis ^ 1);
        let wish = loop.presses & mask;
        if (wish === 0) wish = from.keyState;
        from.keyState = wish;
        const way = keys.way(wish, to.axis);
        if (way === 0) return;
        if (from.cell === from.home) return;
        const speed = from.speed;
        to.speed = speed;
        to.progress = from.progress;
        to.home = to.cell;
        if ((speed ^ way) < 0) tracks.reverse(to);
        from.speed = from.progress = from.keyState = 0;
    }

    function forward(sprite: Sprite): tracks.Track {
        const down = sprite.y;
        return down.speed === 0 ? sprite.x : down;
    }
}
