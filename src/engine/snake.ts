// A sprite that keeps going, and that the keys turn. It turns once in each cell, so it can never reverse.
namespace pixelPlay.snake {
    /** @param speed thousandths of a cell a second, or 0 to keep the sprite's own if it is moving */
    export function attach(sprite: Sprite, speed: number, player: Player): void {
        const track = forward(sprite);
        if (speed > 0) track.speed = track.speed < 0 ? -speed : speed;
        else if (track.speed === 0) track.speed = steering.defaultSpeed() >> 2;
        let wish = 0;
        let turnedIn = NaN;

        sprite.pilot = () => {
            const presses = keys.ofPlayer(player) & loop.presses;
            if (presses !== 0) wish = presses;
            const from = forward(sprite);
            const to = sprites.trackOf(sprite, from.axis ^ 1);
            const way = keys.way(wish, to.axis);
            // Each cell that it enters changes this sum.
            const place = from.cell + to.cell;
            if (way === 0) return;
            if (place === turnedIn) return;
            wish = 0;
            turnedIn = place;
            to.speed = from.speed;
            to.progress = from.progress;
            if ((from.speed ^ way) < 0) tracks.reverse(to);
            from.speed = from.progress = 0;
        };
    }

    function forward(sprite: Sprite): tracks.Track {
        const down = sprite.y;
        return down.speed === 0 ? sprite.x : down;
    }
}
