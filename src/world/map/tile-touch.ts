// Finds the tiles that sprites have come onto, and runs their handlers. Only the tiles under a sprite are looked at.
namespace pixelPlay.tileTouch {
    //% whenUsed
    export const part = events.on(events.TESTED, testAll) + events.on(events.LAID, noteLaid) + touch.part;
    /** The first and last tile of each block that has been laid since the last test. */
    //% whenUsed
    const laid: number[] = [];

    function noteLaid(first: number, last: number): void {
        laid.push(first);
        laid.push(last);
        tracks.noteChange();
    }

    function testAll(): void {
        // Handlers may lay more, which wait for the next test.
        const count = laid.length;
        const list = sprites.all;
        for (let index = list.length - 1; index >= 0; index--) test(list[index], count);
        for (let left = count; left > 0; left--) laid.shift();
    }

    function test(sprite: Sprite, laidCount: number): void {
        const low = sprite.low;
        const high = sprite.high;
        if (laidCount === 0) if (low === sprite.oldLow) if (high === sprite.oldHigh) return;
        // It ends if a handler removes the sprite or puts it elsewhere, so that two spikes take only one life.
        for (let tile = tiles.NONE; touch.lowOf(sprite) === low;) {
            if (sprite.kind >= sprites.REMOVED) return;
            tile = tiles.next(low, high, kinds.ALL, tile);
            if (tile === tiles.NONE) return;
            let gap = touch.gap(tile << tiles.shift, tiles.highOf(tile), sprite.oldLow, sprite.oldHigh);
            for (let at = 0; at < laidCount; at += 2)
                if (touch.gap(tile, tile + 1, laid[at], laid[at + 1] + 1) === 0) gap = 1;
            if (gap !== 0) touch.report(sprite, standIns.of(tile));
        }
    }
}
