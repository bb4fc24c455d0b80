// Clipped drawing on the picture. It takes whole numbers only.
namespace pixelOled.canvas {
    export const WIDTH = 128;
    export const HEIGHT = 64;
    /** Positions and sizes go this far either way, so that the sum of a few stays a small whole number. */
    export const FAR = 100000000;

    /** Any number as a position or a size. NaN is far off the screen, or a size that draws nothing. */
    export function whole(value: number): number {
        if (value > FAR) return FAR;
        return value > -FAR ? value | 0 : -FAR;
    }

    export function clear(): void {
        fill(0, 0, WIDTH, HEIGHT, Ink.Off);
    }

    export function fill(x: number, y: number, width: number, height: number, ink: Ink): void {
        if (x < 0) {
            width += x;
            x = 0;
        }
        if (y < 0) {
            height += y;
            y = 0;
        }
        if (width > WIDTH - x) width = WIDTH - x;
        if (height > HEIGHT - y) height = HEIGHT - y;
        if (width <= 0) return;
        if (height <= 0) return;
        pixelPlay.board.paintBox(display.pixels, (width << 8) + x, (height << 8) + y, ink);
        display.isChanged = true;
    }

    /** No pixel is drawn twice, so flipping works. */
    export function frame(x: number, y: number, width: number, height: number, ink: Ink): void {
        if (width <= 2) {
            fill(x, y, width, height, ink);
        } else if (height > 0) {
            fill(x, y, width, 1, ink);
            if (height === 1) return;
            fill(x, y + height - 1, width, 1, ink);
            fill(x, y + 1, 1, height - 2, ink);
            fill(x + width - 1, y + 1, 1, height - 2, ink);
        }
    }

    /** Draws a column of dots, each `size` pixels square. Bit 0 of `dots` is the top one. */
    export function dotColumn(x: number, y: number, dots: number, size: number, ink: Ink): void {
        let height = 0;
        for (; (dots | height) !== 0; dots >>= 1, y += size) {
            if ((dots & 1) === 1) {
                height += size;
            } else if (height > 0) {
                fill(x, y - height, size, height, ink);
                height = 0;
            }
        }
    }

    export function isLit(x: number, y: number): boolean {
        if (((x >> 7) | (y >> 6)) !== 0) return false;
        return ((display.pixels[((y >> 3) << 7) + x] >> (y & 7)) & 1) === 1;
    }
}
