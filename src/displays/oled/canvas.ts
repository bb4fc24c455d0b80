// Clipped drawing on the picture. It takes whole numbers only.
namespace pixelOled.canvas {
    export const WIDTH = 128;
    export const HEIGHT = 64;
    /** Positions and sizes go this far either way, so that the sum of a few stays a small whole number. */
    export const FAR = 100000000;
    // Nothing that `stamp` draws reaches the screen from further up, and this still fits beside a style.
    const HIGHEST_TOP = -8000;

    /** What is being drawn on. Only `drawOn` changes it. */
    //% whenUsed
    export let target = display.pixels;

    /** Sends all drawing to another buffer of PICTURE_BYTES, or back to `display.pixels`. */
    export function drawOn(pixels: Buffer): void {
        target = pixels;
    }

    /** Any number as a position or a size. NaN is far off the screen, or a size that draws nothing. */
    export function whole(value: number): number {
        if (value > FAR) return FAR;
        return value > -FAR ? value | 0 : -FAR;
    }

    export function clear(): void {
        fill(0, 0, WIDTH, HEIGHT, Ink.Off);
    }

    export function fill(x: number, y: number, width: number, height: number, ink: Ink): void {
        let right = x + width;
        let bottom = y + height;
        if (x < 0) x = 0;
        if (y < 0) y = 0;
        if (right > WIDTH) right = WIDTH;
        if (bottom > HEIGHT) bottom = HEIGHT;
        if (x >= right) return;
        if (y >= bottom) return;
        pixelPlay.board.paintBox(target, (right << 8) + x, (bottom << 8) + y, ink);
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

    /**
     * Draws the lit dots of a drawing that `drawings.check` has passed.
     * @param style an ink, to which `board.MIRRORED`, a size and a frame may be added: see `board.copyDots`
     */
    export function stamp(drawing: pixelPlay.Drawing, x: number, y: number, style: number): void {
        if (y >= HEIGHT) return;
        if (y < HIGHEST_TOP) return;
        pixelPlay.board.copyDots(target, drawing, x, (y << pixelPlay.board.TOP_SHIFT) + style);
        display.isChanged = true;
    }

    /** The part of a style that makes each dot this many pixels square, from 1 to 64. */
    export function sized(size: number): number {
        return (size - 1) << pixelPlay.board.SIZE_SHIFT;
    }

    export function isLit(x: number, y: number): boolean {
        if (((x >> 7) | (y >> 6)) !== 0) return false;
        return ((target[((y >> 3) << 7) + x] >> (y & 7)) & 1) === 1;
    }
}
