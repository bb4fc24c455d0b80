// Draws what stands still in Pong: the walls, the net and the scores.
namespace pixelPlay.games.courtView {
    const NET_X = 63;
    const SCORE_Y = 4;
    const DIGIT_PIXELS = 12;

    export function paintLines(): void {
        paint.box(0, 0, paint.WIDTH, 1);
        paint.box(0, paint.HEIGHT - 1, paint.WIDTH, 1);
        for (let y = 2; y < paint.HEIGHT; y += 8) paint.box(NET_X, y, 1, 4);
        const left = "" + scores.playerOne;
        paint.bigText(left, NET_X - 8 - left.length * DIGIT_PIXELS, SCORE_Y);
        paint.bigText("" + scores.playerTwo, NET_X + 11, SCORE_Y);
    }
}
