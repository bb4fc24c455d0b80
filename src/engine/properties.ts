// Reads and writes a live sprite's properties. The first six come in pairs, across and then down.
namespace pixelPlay.properties {
    const MAX_BLINK_MS = 60000;

    export function read(sprite: Sprite, property: Property): number {
        const track = sprites.trackOf(sprite, property & 1);
        if (property <= Property.Y) {
            // Travel that the program has just asked for counts as done.
            return edges.fit(sprite, track, tracks.hasOrders ? track.cell + track.owed : track.cell);
        }
        if (property <= Property.SpeedY) return track.speed / tracks.THOUSAND;
        if (property <= Property.Height) return track.size;
        if (property === Property.Brightness) return sprite.brightness;
        if (property === Property.Blink) return sprite.blinkMs;
        return property === Property.TailLength ? tails.lengthOf(sprite) : 0;
    }

    export function write(sprite: Sprite, property: Property, value: number): void {
        if (numbers.isNumber(value) === false) return;
        const track = sprites.trackOf(sprite, property & 1);
        if (property <= Property.Y) tracks.setPosition(track, value);
        else if (property <= Property.SpeedY) track.speed = tracks.thousandths(value);
        else if (property <= Property.Height) tracks.setSize(track, value);
        else if (property === Property.Brightness) sprite.brightness = numbers.within(0, 255, value);
        else if (property === Property.Blink) sprite.blinkMs = numbers.within(0, MAX_BLINK_MS, value);
        else if (property === Property.TailLength) tails.setLength(sprite, value);
        loop.isUnsettled = true;
    }

    export function change(sprite: Sprite, property: Property, by: number): void {
        if (property <= Property.Y) tracks.changePosition(sprites.trackOf(sprite, property & 1), by);
        else write(sprite, property, read(sprite, property) + by);
    }
}
