// Draws core's Image pictures.
namespace pixelOled.bitmaps {
    /** The 8 dots that are being drawn, as a drawing of one column. */
    //% whenUsed
    const strip = hex`8701 0100 0800 0000 00`.slice();

    /** Only the columns that reach the screen are read. */
    export function draw(picture: Image, x: number, y: number, size: number, ink: Ink): void {
        const height = picture.height();
        const width = picture.width();
        const style = canvas.sized(size) + ink;
        for (let column = 0; column < width; column++, x += size) {
            if (x >= canvas.WIDTH) return;
            if (x <= -size) continue;
            for (let top = 0, stripY = y; top < height; top += 8, stripY += size << 3) {
                let dots = 0;
                for (let row = Math.min(top + 8, height) - 1; row >= top; row--) {
                    dots = dots + dots + (picture.pixel(column, row) ? 1 : 0);
                }
                strip[pixelPlay.board.COLUMNS_AT] = dots;
                canvas.stamp(strip, x, stripY, style);
            }
        }
    }
}
