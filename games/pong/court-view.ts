// Draws what stands still in Pong: the walls, the net and the scores.
namespace pixelPlay.games.courtView {
    const NET_X = 63;
    const SCORE_Y = 4;
    const DIGIT_PIXELS = 12;

    export function paintLines(): void {
        pixelOled.paint.box(0, 0, pixelOled.canvas.WIDTH, 1);
        pixelOled.paint.box(0, pixelOled.canvas.HEIGHT - 1, pixelOled.canvas.WIDTH, 1);
        for (let y = 2; y < pixelOled.canvas.HEIGHT; y += 8) pixelOled.paint.box(NET_X, y, 1, 4);
        const left = "" + scores.playerOne;
        pixelOled.paint.bigText(left, NET_X - 8 - left.length * DIGIT_PIXELS, SCORE_Y);
        pixelOled.paint.bigText("" + scores.playerTwo, NET_X + 11, SCORE_Y);
    }
}
