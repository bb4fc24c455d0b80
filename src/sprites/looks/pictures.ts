// Gives a sprite the shape of a picture, one cell for each dot.
namespace pixelPlay.pictures {
    // A row of dots must fit in a small whole number.
    const MAX_SIZE = 30;

    /** The sprite becomes the size of the lit part. A blank picture makes it a plain box again. */
    export function apply(sprite: Sprite, picture: Image): void {
        let left = MAX_SIZE;
        let top = MAX_SIZE;
        let right = -1;
        // Each row as a mask, with the leftmost dot in bit 0.
        const rows: number[] = [];
        for (let y = 0; y < Math.min(picture.height(), MAX_SIZE); y++) {
            let dots = 0;
            for (let x = 0; x < Math.min(picture.width(), MAX_SIZE); x++) {
                if (picture.pixelBrightness(x, y) === 0) continue;
                dots |= 1 << x;
                left = Math.min(left, x);
                right = Math.max(right, x);
                top = Math.min(top, y);
            }
            if (y >= top) rows.push(dots);
        }
        extras.of(sprite).picture = undefined;
        if (right < 0) return;
        while (rows[rows.length - 1] === 0) rows.pop();
        properties.resize(sprite, Axis.LeftRight, right - left + 1);
        properties.resize(sprite, Axis.UpDown, rows.length);
        const firstColumn = left;
        extras.of(sprite).picture = () => {
            for (let y = 0; y < rows.length; y++) paintRow(sprite, rows[y] >> firstColumn, sprite.y.cell + y);
        };
    }

    /** One box for each run of dots. */
    function paintRow(sprite: Sprite, dots: number, y: number): void {
        let length = 0;
        for (let x = sprite.x.cell; (dots | length) !== 0; x++, dots >>= 1) {
            if ((dots & 1) === 1) {
                length++;
            } else if (length > 0) {
                screen.box(x - length, y, length, 1, sprite.brightness);
                length = 0;
            }
        }
    }
}
