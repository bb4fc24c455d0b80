// A sprite that keeps going, and that the keys turn. It turns once in each cell, so it can never reverse.
namespace pixelPlay.snake {
    const NOWHERE = -0x20000000;

    /** @param speed thousandths of a cell a second, or 0 to keep the sprite's own if it is moving */
    export function attach(sprite: Sprite, speed: number, player: Player): void {
        const track = forward(sprite);
        if (speed > 0) track.speed = track.speed < 0 ? -speed : speed;
        else if (track.speed === 0) track.speed = steering.defaultSpeed() >> 2;
        let nextTurn = 0;
        let turnAfter = 0;
        let turnedAt = NOWHERE;

        sprite.pilot = (presses: number) => {
            // A and B turn to the sprite's own left and right. They are kept in their own bits for that.
            const wish =
                (keys.steering(presses & keys.A_AND_B, player, Axis.LeftRight) << Key.A) |
                keys.steering(presses & keys.DIRECTIONS, player, Axis.LeftRight);
            if (nextTurn === 0) nextTurn = wish;
            else if (turnAfter === 0) turnAfter = wish;
            // Each cell that it enters changes this sum.
            const place = sprite.x.cell + sprite.y.cell;
            if (place === turnedAt) return;
            turnedAt = turn(sprite, nextTurn) ? place : NOWHERE;
            nextTurn = turnAfter;
            turnAfter = 0;
        };
    }

    function forward(sprite: Sprite): tracks.Track {
        return Math.abs(sprite.y.speed) > Math.abs(sprite.x.speed) ? sprite.y : sprite.x;
    }

    /** Returns false if the wish is not for a turn to one side. */
    function turn(sprite: Sprite, wish: number): boolean {
        const from = forward(sprite);
        const to = sprites.trackOf(sprite, from.axis ^ 1);
        let way = keys.way(wish, to.axis);
        if (way === 0) {
            // Turning right takes rightwards to downwards, and downwards to leftwards.
            way = keys.way(wish >> Key.A, Axis.LeftRight);
            if (from.axis === Axis.UpDown) way = -way;
            if (from.speed < 0) way = -way;
        }
        if (way === 0) return false;
        to.speed = from.speed;
        to.fraction = from.fraction;
        from.speed = from.fraction = 0;
        tracks.head(to, way);
        return true;
    }
}
