// Reads and writes a live sprite's properties. The first six come in pairs, across and then down.
namespace pixelPlay.properties {
    const MAX_BLINK_MS = 60000;

    export function read(sprite: Sprite, property: Property): number {
        const track = sprites.trackOf(sprite, property & 1);
        if (property <= Property.Y) return position(sprite, track);
        if (property <= Property.SpeedY) return track.speed / tracks.THOUSAND;
        if (property <= Property.Height) return track.size;
        if (property === Property.Brightness) return sprite.brightness;
        const more = sprite.extras;
        if (more === undefined) return 0;
        if (property === Property.Blink) return more.blinkMs;
        return property === Property.TailLength && more.tail ? more.tail.length : 0;
    }

    export function write(sprite: Sprite, property: Property, value: number): void {
        if (numbers.isNumber(value) === false) return;
        const track = sprites.trackOf(sprite, property & 1);
        if (property <= Property.Y) {
            tracks.jump(track, wrap(sprite, track, numbers.whole(value, tracks.MAX_CELLS)), sprite.rule);
        } else if (property <= Property.SpeedY) {
            track.speed = tracks.thousandths(value);
        } else if (property <= Property.Height) {
            resize(sprite, track, value);
        } else if (property === Property.Brightness) {
            sprite.brightness = numbers.within(0, 255, value);
        } else if (property === Property.Blink) {
            extras.of(sprite).blinkMs = numbers.within(0, MAX_BLINK_MS, value);
        } else if (property === Property.TailLength) {
            tails.setLength(sprite, value);
        }
        loop.isStale = true;
    }

    export function change(sprite: Sprite, property: Property, by: number): void {
        if (property > Property.Y) {
            write(sprite, property, read(sprite, property) + by);
            return;
        }
        const track = sprites.trackOf(sprite, property & 1);
        const amount = numbers.whole(tracks.thousandths(by), tracks.MAX_TRAVEL * tracks.THOUSAND);
        const fraction = track.progress % tracks.CELL;
        tracks.travel(track, 0);
        // A part of a cell that is left from the other way must not cancel a whole cell of this change.
        const isCancelling = (fraction ^ amount) < 0 && Math.abs(amount) >= tracks.THOUSAND;
        track.progress =
            Math.imul(amount, tracks.STEPS_A_SECOND) + track.progress + (isCancelling ? 0 : fraction);
        motion.hasOrders = loop.isStale = true;
    }

    export function resize(sprite: Sprite, track: tracks.Track, size: number): void {
        track.size = numbers.within(1, tracks.MAX_SIZE, size);
        keepOnScreen(sprite, track);
    }

    /** Applies the sprite's edge rule to where it is, and leaves it its progress. */
    export function keepOnScreen(sprite: Sprite, track: tracks.Track): void {
        const progress = track.progress;
        tracks.jump(track, track.cell, sprite.rule);
        track.progress = progress;
    }

    /** Travel that the program has just asked for counts as done. */
    function position(sprite: Sprite, track: tracks.Track): number {
        if (motion.hasOrders !== true) return track.cell;
        const cell = wrap(sprite, track, Math.idiv(track.progress, tracks.CELL) + track.cell);
        return sprite.rule === EdgeRule.Leave ? cell : numbers.within(0, tracks.lastCell(track), cell);
    }

    function wrap(sprite: Sprite, track: tracks.Track, cell: number): number {
        if (sprite.rule !== EdgeRule.Wrap) return cell;
        const places = tracks.lastCell(track) + 1;
        return ((cell % places) + places) % places;
    }
}
