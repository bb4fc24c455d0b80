// Draws core's Image pictures.
namespace pixelOled.bitmaps {
    // The dots of a column that are drawn at once.
    const BAND_DOTS = 16;

    export function draw(picture: Image, x: number, y: number, size: number, ink: Ink): void {
        const height = picture.height();
        const width = picture.width();
        for (let column = 0; column < width; column++, x += size) {
            if (x >= canvas.WIDTH) return;
            if (x <= -size) continue;
            for (let top = 0; top < height; top += BAND_DOTS) {
                let dots = 0;
                for (let row = Math.min(top + BAND_DOTS, height) - 1; row >= top; row--) {
                    dots = dots + dots + (picture.pixel(column, row) ? 1 : 0);
                }
                canvas.dotColumn(x, y + top * size, dots, size, ink);
            }
        }
    }
}
