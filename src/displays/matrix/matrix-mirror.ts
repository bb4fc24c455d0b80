// Shows the matrix on the simulator's panel. None of this is in a board's program.
namespace pixelPlay.matrixMirror {
    const PITCH = 14;
    const GAP = 2;
    const SIZE = ws2812.SIDE * PITCH - GAP;
    const LEFT = shield.WIDTH / 2 - SIZE / 2;
    const TOP = shield.HEIGHT / 2 - SIZE / 2;

    //% shim=TD_NOOP
    export function start(): void {
        shield.show(paint);
    }

    /** The panel has too few colours for shades, so a dimmer pixel is drawn smaller. A dark one is a dot. */
    function paint(): void {
        shield.setColours(colours());
        shield.fill(0, 0, shield.WIDTH, shield.HEIGHT, 0);
        for (let at = 0; at < ws2812.CELLS; at++) {
            const cell = ws2812.shown[at];
            const inset = cell === 0 ? 5 : (palette.BRIGHTEST + 1 - palette.shadeOf(cell)) >> 1;
            const size = PITCH - GAP - 2 * inset;
            const left = LEFT + (at % ws2812.SIDE) * PITCH + inset;
            const top = TOP + Math.idiv(at, ws2812.SIDE) * PITCH + inset;
            shield.fill(
                left,
                top,
                size,
                size,
                palette.colourOf(cell === 0 ? palette.cell(palette.PLAIN, 0) : cell)
            );
        }
    }

    /** A screen needs far higher levels than an LED does to look as bright. */
    function colours(): Buffer {
        const parts = [palette.RED, palette.GREEN, palette.BLUE];
        const all = control.createBuffer(palette.COLOURS * palette.PARTS);
        for (let at = 0; at < all.length; at++) {
            const cell = palette.cell(Math.idiv(at, palette.PARTS), 255);
            all[at] = 255 * Math.sqrt(palette.level(cell, parts[at % palette.PARTS]) / palette.MOST_LEVEL);
        }
        return all;
    }
}
