// Makes one sprite follow another.
namespace pixelPlay.chase {
    /** @param speed thousandths of a cell a second */
    export function attach(sprite: Sprite, target: Sprite, axis: Axis, speed: number): void {
        sprite.pilot = (_presses: number, isStep: boolean) => {
            if (isStep === false) return;
            if (target.kind === sprites.REMOVED) return;
            if (axis !== Axis.UpDown) approach(sprite, sprite.x, target.x, speed);
            if (axis !== Axis.LeftRight) approach(sprite, sprite.y, target.y, speed);
        };
    }

    /** Moves towards the place where the two middles meet, but not past it or off the screen. */
    function approach(sprite: Sprite, track: tracks.Track, target: tracks.Track, speed: number): void {
        let goal = (tracks.doubleMiddle(target) - track.size) >> 1;
        if (sprite.rule === EdgeRule.Stop) goal = edges.fit(sprite, track, goal);
        const distance = goal - track.cell;
        if (distance === 0) return;
        const cells = tracks.drift(track, distance > 0 ? speed : -speed);
        tracks.travel(track, numbers.whole(cells, Math.abs(distance)));
    }
}
