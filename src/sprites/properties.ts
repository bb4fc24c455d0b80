// Reads and writes a live sprite's properties. The first six come in pairs, across and then down.
namespace pixelPlay.properties {
    const MAX_BLINK_MS = 60000;

    export function read(sprite: Sprite, property: Property): number {
        const axis = property & 1;
        const track = tracks.of(sprite, axis);
        if (property <= Property.Y) return position(sprite, axis, track);
        if (property <= Property.SpeedY) return track.speed / tracks.THOUSAND;
        if (property <= Property.Height) return track.size;
        if (property === Property.Brightness) return sprite.brightness;
        const more = sprite.extras;
        if (more === undefined) return 0;
        if (property === Property.Blink) return more.blinkMs;
        return property === Property.TailLength ? more.tailLength : 0;
    }

    export function write(sprite: Sprite, property: Property, value: number): void {
        if (numbers.isNumber(value) === false) return;
        const axis = property & 1;
        if (property <= Property.Y) {
            tracks.jump(sprite, axis, wrap(sprite, axis, numbers.whole(value, tracks.MAX_CELLS)));
        } else if (property <= Property.SpeedY) {
            tracks.of(sprite, axis).speed = tracks.thousandths(value);
        } else if (property <= Property.Height) {
            resize(sprite, axis, value);
        } else if (property === Property.Brightness) {
            sprite.brightness = numbers.within(0, 255, value);
        } else if (property === Property.Blink) {
            extras.of(sprite).blinkMs = numbers.within(0, MAX_BLINK_MS, value);
        } else if (property === Property.TailLength) {
            tails.setLength(sprite, value);
        }
        tracks.noteChange();
    }

    export function change(sprite: Sprite, property: Property, by: number): void {
        if (property > Property.Y) {
            write(sprite, property, read(sprite, property) + by);
            return;
        }
        const track = tracks.of(sprite, property & 1);
        const amount = tracks.thousandths(by);
        let progress = track.progress;
        // A part of a cell that is left from the other way must not cancel a whole cell of this change.
        if ((progress ^ amount) < 0)
            if (Math.abs(amount) >= tracks.THOUSAND) progress -= progress % tracks.CELL;
        progress = Math.imul(amount, tracks.STEPS_A_SECOND) + progress;
        track.progress = numbers.whole(progress, tracks.MAX_TRAVEL * tracks.CELL);
        motion.hasOrders = true;
        tracks.noteChange();
    }

    export function resize(sprite: Sprite, axis: Axis, size: number): void {
        tracks.place(sprite, axis, tracks.of(sprite, axis).cell, size);
    }

    /** Travel that the program has just asked for counts as done. */
    function position(sprite: Sprite, axis: Axis, track: tracks.Track): number {
        if (motion.hasOrders !== true) return track.cell;
        const cell = wrap(sprite, axis, Math.idiv(track.progress, tracks.CELL) + track.cell);
        return sprite.rule === EdgeRule.Leave ? cell : numbers.within(0, tracks.lastCell(sprite, axis), cell);
    }

    function wrap(sprite: Sprite, axis: Axis, cell: number): number {
        if (sprite.rule !== EdgeRule.Wrap) return cell;
        const places = tracks.lastCell(sprite, axis) + 1;
        return ((cell % places) + places) % places;
    }
}
