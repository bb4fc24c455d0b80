// Moves the sprites in beats. In a beat each goes at most one cell along each axis, and then touches are
// tested, so nothing can pass through anything however fast it goes.
namespace pixelPlay.motion {
    /** Runs after the sprites have moved, and before touches are tested. */
    export let afterMoves: clock.Task | undefined;
    export let testTouches: clock.Task | undefined;

    let anyMoved = false;
    let anyOwed = false;

    export function update(presses: number, isStep: boolean): void {
        sprites.sweep();
        const all = sprites.all;
        for (let i = all.length - 1; i >= 0; i--) {
            const sprite = all[i];
            const pilot = sprite.pilot;
            if (pilot) pilot(presses, isStep);
            if (isStep) {
                advance(sprite.x);
                advance(sprite.y);
            }
        }
        if (tracks.hasOrders) anyOwed = true;
        // Handlers could send sprites on for ever, so what they order now may wait for the next update.
        for (let beats = 0; beats <= tracks.MAX_TRAVEL; beats++) {
            if (tracks.hasJumped) land();
            if (anyOwed === false) return;
            beat();
        }
    }

    function advance(track: tracks.Track): void {
        if (track.speed === 0) return;
        const cells = tracks.drift(track, track.speed);
        if (cells === 0) return;
        track.owed = track.owed + cells;
        anyOwed = true;
    }

    /** Brings sprites that were put off the screen back onto it, and tests where everything now is. */
    function land(): void {
        tracks.hasJumped = false;
        for (let i = sprites.all.length - 1; i >= 0; i--) {
            const sprite = sprites.all[i];
            landTrack(sprite, sprite.x);
            landTrack(sprite, sprite.y);
        }
        test();
    }

    function landTrack(sprite: Sprite, track: tracks.Track): void {
        track.cell = edges.fit(sprite, track, track.cell);
        track.moved = 0;
    }

    function beat(): void {
        anyMoved = anyOwed = tracks.hasOrders = false;
        const all = sprites.all;
        const count = all.length;
        for (let i = 0; i < count; i++) {
            const sprite = all[i];
            moveTrack(sprite, sprite.x);
            moveTrack(sprite, sprite.y);
        }
        if (anyMoved) test();
    }

    function moveTrack(sprite: Sprite, track: tracks.Track): void {
        track.moved = 0;
        if (track.owed === 0) return;
        if (sprite.kind === sprites.REMOVED) return;
        if (rounds.phase !== rounds.Phase.Playing) return;
        anyMoved = true;
        edges.walk(sprite, track);
        if (track.owed !== 0) anyOwed = true;
    }

    function test(): void {
        if (afterMoves) afterMoves();
        if (testTouches) testTouches();
    }
}
