// Moves the sprites in beats. In a beat each goes at most one cell along each axis, and then touches are
// tested, so nothing can pass through anything however fast it goes.
namespace pixelPlay.motion {
    const MAX_BEATS = tracks.MAX_TRAVEL + 1;

    /** True when the program has asked for travel that has not begun. */
    export let hasOrders: boolean | undefined;

    /** Every sprite asks which it is, and numbers compare faster than booleans. */
    export const enum Beat {
        Extra,
        /** The first of a step, which adds each sprite's speed to its progress. */
        Step
    }

    export let beat: Beat;

    /** The keys that have just gone down, in the first beat after that. */
    export let presses: number;

    export function update(newPresses: number, steps: number): void {
        if (rounds.phase !== rounds.Phase.Playing) return;
        presses = newPresses;
        beat = steps;
        if ((presses | beat) === 0) if (tracks.isChanged === false) return;
        // Handlers could send sprites on for ever, so some of what they order may wait for the next update.
        for (let beats = 0; beats < MAX_BEATS; beats++) {
            if (tracks.isChanged === true) {
                tracks.isChanged = false;
                // `signal` would put one more call on the stack of a touch handler that pauses.
                events.emit(events.MOVED, 0, 0);
                clock.tick();
            }
            hasOrders = false;
            sprites.each(move);
            presses = 0;
            beat = Beat.Extra;
            if (tracks.isChanged === false) return;
        }
    }

    function move(sprite: Sprite): void {
        const pilot = sprite.pilot;
        if (pilot) pilot();
        moveTrack(sprite.x, sprite, Axis.LeftRight);
        moveTrack(sprite.y, sprite, Axis.UpDown);
    }

    function moveTrack(track: tracks.Track, sprite: Sprite, axis: Axis): void {
        let progress = track.progress;
        if (beat === Beat.Step) progress = track.speed + progress;
        let way = 0;
        if (progress >= tracks.CELL) {
            way = 1;
            progress -= tracks.CELL;
        } else if (progress <= -tracks.CELL) {
            way = -1;
            progress += tracks.CELL;
        }
        track.progress = progress;
        if (way !== 0) walk(track, sprite, axis, way);
    }

    /** Moves a track on by one cell, or applies its sprite's rule at the edge. */
    function walk(track: tracks.Track, sprite: Sprite, axis: Axis, way: number): void {
        const kind = sprite.kind;
        if (kind === sprites.REMOVED) return;
        if (rounds.phase > rounds.Phase.Paused) return;
        const cell = track.cell;
        const size = track.size;
        const cells = screen.cellsAlong(axis);
        const last = cells - size;
        let next = cell + way;
        let edgeCell = 0;
        let edge = axis === Axis.LeftRight ? Edge.Left : Edge.Top;
        if (way > 0) {
            edgeCell = last;
            edge++;
        }
        tracks.isChanged = true;
        if (cell === edgeCell) {
            const speed = track.speed;
            const anyEdge = events.forKind(kind, Edge.Any) + events.EDGE;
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
                next = last === 0 ? 0 : cell - way;
            }
        }
        track.cell = next;
        const cellsShowing = way < 0 ? size + next : cells - next;
        if (cellsShowing <= 0) sprites.remove(sprite);
    }
}
