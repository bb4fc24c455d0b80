// The sprites' part in a round: they are moved, painted and cleared away, and those of "on start" come back.
namespace pixelPlay.cast {
    //% whenUsed
    export const part = start();
    /** Each puts back a sprite of "on start", as that left it. */
    //% whenUsed
    const returns: (() => void)[] = [];
    let hasPainter: boolean | undefined;

    /** Returns nothing when no sprite can be made. */
    export function create(
        kind: Kind,
        x: number,
        y: number,
        width: number,
        height: number
    ): Sprite | undefined {
        events.use(part);
        return sprites.add(new Sprite(kind, new tracks.Track(x, width, 0), new tracks.Track(y, height, 0)));
    }

    /** Leaves the painting to a part that can do more than plain boxes. */
    export function usePainter(paint: () => void): number {
        hasPainter = true;
        return events.on(events.PAINT, paint);
    }

    function start(): number {
        field.useMover(motion.update);
        events.on(events.PAINT, () => {
            if (hasPainter !== true) sprites.each(paintBox);
        });
        events.on(events.START_DONE, () => {
            sprites.each(keep);
        });
        return events.on(events.RESET, () => {
            sprites.clear();
            for (let index = 0; returns.length > index; index++) returns[index]();
        });
    }

    function paintBox(sprite: Sprite): void {
        const x = sprite.x;
        const y = sprite.y;
        screen.setBox(x.cell, y.cell, x.size, y.size);
        screen.stampAs(sprite.kind);
    }

    function keep(sprite: Sprite): void {
        const twin = new Sprite(Kind.Player, sprite.x, sprite.y);
        makeLike(twin, sprite);
        returns.push(() => {
            makeLike(sprite, twin);
            sprites.add(sprite);
        });
    }

    function makeLike(sprite: Sprite, model: Sprite): void {
        sprite.kind = model.kind;
        sprite.rule = model.rule;
        sprite.pilot = model.pilot;
        sprite.extras = model.extras;
        sprite.x = tracks.copy(model.x);
        sprite.y = tracks.copy(model.y);
        touch.forget(sprite);
    }
}
