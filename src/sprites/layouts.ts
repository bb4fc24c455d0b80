// Makes many sprites at once.
namespace pixelPlay.layouts {
    /** Rows and columns of sprites, spread across the top of the screen. */
    export function fillTop(kind: Kind, rows: number, columns: number): void {
        const columnCount = numbers.within(0, screen.width, columns);
        if (columnCount === 0) return;
        const pitch = Math.idiv(screen.width, columnCount);
        const gap = pitch > 2 ? 1 + (pitch >> 4) : 0;
        const left = (screen.width - pitch * columnCount + gap) >> 1;
        const isFine = screen.height === 64;
        // The OLED's top eight pixels hold the score.
        let y = screen.height >> 3;
        for (let row = numbers.within(0, screen.height, rows); row > 0; row--) {
            if (y >= screen.height) return;
            for (let column = 0; column < columnCount; column++) {
                if (sprites.create(kind, left + column * pitch, y, pitch - gap, isFine ? 4 : 1) === undefined)
                    return;
            }
            y += isFine ? 6 : 1;
        }
    }

    /** A wall for each lit dot of a 5x5 picture, stretched over the whole screen. */
    export function walls(picture: Image): void {
        for (let row = 0; row < 5; row++) {
            for (let column = 0; column < 5; column++) {
                if (picture.pixelBrightness(column, row) === 0) continue;
                const x = fifth(column, screen.width);
                const y = fifth(row, screen.height);
                const width = fifth(column + 1, screen.width) - x;
                sprites.create(Kind.Wall, x, y, width, fifth(row + 1, screen.height) - y);
            }
        }
    }

    function fifth(fifths: number, cells: number): number {
        return Math.idiv(fifths * cells, 5);
    }
}
