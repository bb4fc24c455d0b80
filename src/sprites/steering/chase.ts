// Makes one sprite follow another.
namespace pixelPlay.chase {
    /** Gives the target itself, or the next place on a way round solids. It is unset in a game without any. */
    let guide: ((sprite: Sprite, target: Sprite) => Sprite) | undefined;

    export function useGuide(findWay: (sprite: Sprite, target: Sprite) => Sprite): number {
        guide = findWay;
        return 0;
    }

    /** @param speed thousandths of a cell a second */
    export function pilotFor(sprite: Sprite, target: Sprite, axis: Axis, speed: number): () => void {
        return () => {
            if (motion.steps === 0) return;
            if (target.kind >= sprites.REMOVED) return;
            const goal = guide === undefined ? target : guide(sprite, target);
            if (axis !== Axis.UpDown) approach(sprite.x, goal.x, Axis.LeftRight, speed);
            if (axis !== Axis.LeftRight) approach(sprite.y, goal.y, Axis.UpDown, speed);
        };
    }

    /** Moves towards the place where the two middles meet, but not past it or off the field. Its own speed ends. */
    function approach(track: tracks.Track, target: tracks.Track, axis: Axis, speed: number): void {
        const size = track.size;
        const start = target.cell;
        const level = ((target.size - size) >> 1) + start;
        const cell = track.cell;
        const cells = numbers.upTo(tracks.lastCell(track, axis), level) - cell;
        const progress = track.progress;
        tracks.setMotion(track, 0, numbers.whole(Math.imul(cells, tracks.CELL) - progress, speed) + progress);
    }
}
