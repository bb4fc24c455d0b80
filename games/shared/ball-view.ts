// Draws the ball, and puts back what was under it.
namespace pixelPlay.games.ballView {
    // The ball lies within four columns of two pages of the picture.
    const COVERED_BYTES = 8;

    //% whenUsed
    const covered = control.createBuffer(COVERED_BYTES);
    let firstByte = 0;

    export function show(): void {
        const along = ball.along >> court.SHIFT;
        const across = ball.across >> court.SHIFT;
        firstByte = court.isUpright ? ((along >> 3) << 7) + across : ((across >> 3) << 7) + along;
        for (let i = 0; i < COVERED_BYTES; i++) covered[i] = pixelOled.display.pixels[byteAt(i)];

        // A ball of four pixels has no corners.
        const size = ball.size >> court.SHIFT;
        const corner = size >> 2;
        court.fill(along + corner, across, 2, size, pixelOled.Ink.On);
        if (corner > 0) court.fill(along, across + corner, size, 2, pixelOled.Ink.On);
    }

    export function hide(): void {
        for (let i = 0; i < COVERED_BYTES; i++) pixelOled.display.pixels[byteAt(i)] = covered[i];
    }

    function byteAt(i: number): number {
        return (((i & 4) << 5) + (i & 3) + firstByte) & (board.PICTURE_BYTES - 1);
    }
}
