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
            flipBox(0, 0, 2, 2);
        } else {
            flipBox(1, 0, 2, 1);
            flipBox(0, 1, 4, 2);
            flipBox(1, 3, 2, 1);
        }
    }

    function flipBox(along: number, across: number, length: number, depth: number): void {
        court.fill(along + alongPixel, across + acrossPixel, length, depth, pixelOled.Ink.Flip);
    }
}
