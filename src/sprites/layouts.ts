// Makes many sprites at once.
namespace pixelPlay.layouts {
    /** Rows and columns of sprites, spread across the top of the screen. */
    export function fillTop(kind: Kind, rows: number, columns: number): void {
        const columnCount = numbers.within(0, screen.width, columns);
        if (columnCount === 0) return;
        const pitch = Math.idiv(screen.width, columnCount);
        const gap = pitch > 2 ? 1 + (pitch >> 4) : 0;
        const left = (screen.width - pitch * columnCount + gap) >> 1;
        const isFine = screen.width === 128;
        // The OLED's top eight pixels hold the score.
        let y = screen.width >> 4;
        for (let row = numbers.within(0, screen.height, rows); row > 0; row--) {
            if (y >= screen.height) return;
            for (let column = 0; column < columnCount; column++) {
                if (cast.create(kind, left + column * pitch, y, pitch - gap, isFine ? 4 : 1) === undefined)
                    return;
            }
            y += isFine ? 6 : 1;
        }
    }

    /** A wall for each lit dot of a picture, stretched over the whole screen. */
    export function walls(picture: Image): void {
        const columns = picture.width();
        const rows = picture.height();
        for (let row = 0; row < rows; row++) {
            const y = Math.idiv(row * screen.height, rows);
            const height = Math.idiv((row + 1) * screen.height, rows) - y;
            for (let column = 0; column < columns; column++) {
                if (picture.pixelBrightness(column, row) === 0) continue;
                const x = Math.idiv(column * screen.width, columns);
                cast.create(Kind.Wall, x, y, Math.idiv((column + 1) * screen.width, columns) - x, height);
            }
        }
    }
}
