// Draws any text that a program may write.
namespace pixelOled.writing {
    export const MAX_SIZE = 8;

    /** One opaque line. Only the characters that reach the screen take time. */
    export function draw(text: string, x: number, y: number, size: number): void {
        const cellWidth = size * letters.CELL_COLUMNS;
        const length = text.length;
        const style = canvas.sized(size);
        canvas.fill(x, y, length * cellWidth, size << 3, Ink.Off);
        let index = Math.max(Math.idiv(-x, cellWidth), 0);
        for (x = index * cellWidth + x; index < length; index++, x += cellWidth) {
            if (x >= canvas.WIDTH) return;
            let frame = text.charCodeAt(index) - font.FIRST_CHARACTER;
            if (((font.BOX_FRAME - frame) | frame) < 0) frame = font.BOX_FRAME;
            canvas.stamp(font.ASCII, x, y, (frame << pixelPlay.board.FRAME_SHIFT) + style);
        }
    }
}
