// Makes one sprite follow another.
namespace pixelPlay.chase {
    /** @param speed thousandths of a cell a second */
    export function attach(sprite: Sprite, target: Sprite, axis: Axis, speed: number): void {
        sprite.pilot = () => {
            if (motion.beat === motion.Beat.Extra) return;
            if (target.kind === sprites.REMOVED) return;
            if (axis !== Axis.UpDown) approach(sprite, target, Axis.LeftRight, speed);
            if (axis !== Axis.LeftRight) approach(sprite, target, Axis.UpDown, speed);
        };
    }

    /** Moves towards the place where the two middles meet, but not past it or off the screen. */
    function approach(sprite: Sprite, target: Sprite, axis: Axis, speed: number): void {
        const track = tracks.of(sprite, axis);
        const level = (tracks.doubleMiddle(tracks.of(target, axis)) - track.size) >> 1;
        const cells = numbers.within(0, tracks.lastCell(sprite, axis), level) - track.cell;
        const progress = track.progress;
        track.progress = numbers.whole(Math.imul(cells, tracks.CELL) - progress, speed) + progress;
    }
}
