// Makes one sprite follow another.
namespace pixelPlay.chase {
    /** @param speed thousandths of a cell a second */
    export function attach(sprite: Sprite, target: Sprite, axis: Axis, speed: number): void {
        sprite.pilot = () => {
            if (motion.isStep === false) return;
            if (target.kind === sprites.REMOVED) return;
            if (axis !== Axis.UpDown) approach(sprite.x, target.x, speed);
            if (axis !== Axis.LeftRight) approach(sprite.y, target.y, speed);
        };
    }

    /** Moves towards the place where the two middles meet, but not past it or off the screen. */
    function approach(track: tracks.Track, target: tracks.Track, speed: number): void {
        const goal = numbers.within(
            0,
            tracks.lastCell(track),
            (tracks.doubleMiddle(target) - track.size) >> 1
        );
        const progress = track.progress;
        track.progress =
            numbers.whole(Math.imul(goal - track.cell, tracks.CELL) - progress, speed) + progress;
    }
}
