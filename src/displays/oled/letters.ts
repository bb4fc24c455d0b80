// One line of opaque text, in cells of 6x8 dots. It is for the kit's own words and numbers, which are all printable
// ASCII. Whatever a program may write goes through `writing`.
namespace pixelOled.letters {
    export const CELL_COLUMNS = 6;
    const HALF_CELL_COLUMNS = CELL_COLUMNS / 2;
    const MIDDLE = canvas.WIDTH / 2;

    /** @param y on the screen */
    export function draw(text: string, x: number, y: number, size: number): void {
        const cellWidth = size * CELL_COLUMNS;
        const length = text.length;
        const topAndSize = (y << pixelPlay.board.TOP_SHIFT) + ((size - 1) << pixelPlay.board.SIZE_SHIFT);
        canvas.fill(x, y, length * cellWidth, size << 3, Ink.Off);
        for (let index = 0; index < length; index++, x += cellWidth) {
            const frame = (text.charCodeAt(index) - font.FIRST_CHARACTER) << pixelPlay.board.FRAME_SHIFT;
            pixelPlay.board.copyDots(canvas.target, font.ASCII, x, topAndSize + frame);
        }
    }

    export function drawCentred(text: string, y: number, size: number): void {
        draw(text, MIDDLE - text.length * size * HALF_CELL_COLUMNS, y, size);
    }
}
