// Moves the sprites in beats. In a beat each goes at most one cell along each axis, and then touches are
// tested, so nothing can pass through anything however fast it goes.
namespace pixelPlay.motion {
    const MAX_BEATS = tracks.MAX_TRAVEL + 1;

    /** True when the program has asked for travel that has not begun. */
    export let hasOrders: boolean | undefined;

    /** Whether this beat begins a step, and so adds each sprite's speed to its progress. */
    export let isStep: boolean;

    export function update(): void {
        // Handlers could send sprites on for ever, so some of what they order may wait for the next update.
        for (let beats = 0; beats < MAX_BEATS; beats++) {
            if (loop.isStale === true) {
                loop.isStale = false;
                events.signal(events.MOVED);
                clock.tick();
            }
            isStep = hasOrders = false;
            if (loop.stepThirds >= clock.THIRDS_PER_STEP) {
                loop.stepThirds -= clock.THIRDS_PER_STEP;
                isStep = true;
            }
            sprites.each(sprites.all, move);
            loop.presses = 0;
            if (loop.isStale === false) if (loop.stepThirds < clock.THIRDS_PER_STEP) return;
        }
    }

    function move(sprite: Sprite): void {
        const pilot = sprite.pilot;
        if (pilot) pilot();
        moveTrack(sprite.x, sprite);
        moveTrack(sprite.y, sprite);
    }

    function moveTrack(track: tracks.Track, sprite: Sprite): void {
        let progress = track.progress;
        if (isStep) progress = track.speed + progress;
        let way = 0;
        if (progress >= tracks.CELL) {
            way = 1;
            progress -= tracks.CELL;
        } else if (progress <= -tracks.CELL) {
            way = -1;
            progress += tracks.CELL;
        }
        track.progress = progress;
        if (way === 0) return;
        if (sprite.kind !== sprites.REMOVED)
            if (rounds.phase <= rounds.Phase.Paused) walk(sprite, track, way);
    }

    function walk(sprite: Sprite, track: tracks.Track, way: number): void {
        const cell = track.cell;
        const last = tracks.lastCell(track);
        let next = cell + way;
        loop.isStale = true;
        if ((way > 0 ? last : 0) === cell) {
            const speed = track.speed;
            const anyEdge = events.forKind(sprite.kind, Edge.Any) + events.EDGE;
            let edge = track.axis === Axis.LeftRight ? Edge.Left : Edge.Top;
            if (way > 0) edge++;
            events.emit(anyEdge + edge, sprite, 0);
            events.emit(anyEdge, sprite, 0);
            // A handler that has moved the sprite, or turned it round, has settled the matter.
            if (track.cell !== cell) return;
            if ((track.speed ^ speed) < 0) return;

            const rule = sprite.rule;
            if (rule === EdgeRule.Stop) {
                track.progress = 0;
                return;
            }
            if (rule === EdgeRule.Wrap) next = last - cell;
            if (rule === EdgeRule.Bounce) {
                tracks.reverse(track);
                next = numbers.within(0, last, cell - way);
            }
        }
        track.cell = next;

        const cellsShowing = way < 0 ? track.size + next : screen.cellsAlong(track.axis) - next;
        if (cellsShowing <= 0) sprites.remove(sprite);
    }
}
