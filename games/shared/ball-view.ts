// Draws the ball by flipping pixels, so that flipping them again puts back whatever it was over.
namespace pixelPlay.games.ballView {
    let alongPixel: number;
    let acrossPixel: number;

    export function show(): void {
        alongPixel = ball.along >> court.SHIFT;
        acrossPixel = ball.across >> court.SHIFT;
        flip();
    }

    /** After `show`, this takes the ball away. */
    export function flip(): void {
        if (ball.size === ball.SMALL) {
            court.fill(alongPixel, acrossPixel, 2, 2, pixelOled.Ink.Flip);
        } else {
            // A round ball of 4x4 dots, on the upright court.
            pixelOled.canvas.stamp(
                hex`8701 0400 0400 0000 060f0f06`,
                acrossPixel,
                alongPixel + 1,
                pixelOled.Ink.Flip
            );
        }
    }
}
