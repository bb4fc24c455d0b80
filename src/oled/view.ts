// Shows a sprite game on the OLED: its field, its score, and the card that ends a round.
namespace pixelOled.view {
    // The 5x5 field is 60 pixels square, in a frame, with the score beside it.
    const FIELD_MARGIN = 2;
    const SIDE_LEFT = 70;
    // Anything dimmer than this is drawn smaller, since the OLED has no greys.
    const BRIGHT = 200;

    let cellPixels = 1;
    let margin = 0;
    let inset = 0;

    export function present(paint: () => void): void {
        display.isHeld = true;
        canvas.clear();
        if (pixelPlay.screen.result === pixelPlay.screen.NO_RESULT) paintField(paint);
        else paintResult();
        display.isHeld = false;
        display.show();
    }

    function paintField(paint: () => void): void {
        if (pixelPlay.rounds.phase === pixelPlay.rounds.Phase.Playing)
            pixelPlay.hooks.fire(pixelPlay.hooks.DRAW);
        cellPixels = Math.idiv(canvas.HEIGHT, pixelPlay.screen.height);
        if (pixelPlay.screen.grid === pixelPlay.Grid.Cells5x5) {
            margin = inset = FIELD_MARGIN;
            paintSide();
        } else {
            margin = 0;
            inset = cellPixels >> 3;
            paintTopLine();
        }
        pixelPlay.screen.box = box;
        paint();
        if (pixelPlay.screen.isPaused) letters.drawCentred(" PAUSED ", 28, 1);
    }

    function box(x: number, y: number, width: number, height: number, brightness: number): void {
        if (brightness === 0) return;
        if (cellPixels === 1) {
            canvas.fill(x, y, width, height, Ink.On);
            return;
        }
        const border = brightness < BRIGHT ? inset : 0;
        const left = pixelAt(x, pixelPlay.screen.width) + border;
        const top = pixelAt(y, pixelPlay.screen.height) + border;
        const right = pixelAt(x + width, pixelPlay.screen.width) - border;
        canvas.fill(
            left,
            top,
            right - left,
            pixelAt(y + height, pixelPlay.screen.height) - border - top,
            Ink.On
        );
    }

    function pixelAt(cell: number, cells: number): number {
        return margin + Math.imul(Math.clamp(0, cells, cell), cellPixels);
    }

    function paintSide(): void {
        canvas.frame(0, 0, canvas.HEIGHT, canvas.HEIGHT, Ink.On);
        const score = pixelPlay.scores.text();
        letters.draw("SCORE", SIDE_LEFT, 0, 1);
        letters.draw(score, SIDE_LEFT, 12, score.length <= 4 ? 2 : 1);
        label("BEST ", pixelPlay.scores.best, SIDE_LEFT, 32);
        label("LIVES ", pixelPlay.screen.lives, SIDE_LEFT, 48);
        label("TIME ", pixelPlay.screen.seconds, SIDE_LEFT, 56);
    }

    /** Here the field is the whole screen, so only what the game uses is shown. */
    function paintTopLine(): void {
        if (pixelPlay.scores.isForTwo) letters.drawCentred(pixelPlay.scores.text(), 0, 1);
        else if (pixelPlay.scores.playerOne !== 0) letters.drawCentred(pixelPlay.scores.text(), 0, 1);
        label("", pixelPlay.screen.seconds, 0, 0);
        label("x", pixelPlay.screen.lives, canvas.WIDTH - 18, 0);
    }

    function label(name: string, value: number, x: number, y: number): void {
        if (value !== pixelPlay.screen.NOT_SHOWN) letters.draw(name + value, x, y, 1);
    }

    function paintResult(): void {
        letters.drawCentred(pixelPlay.screen.headline(), 2, 2);
        letters.drawCentred("SCORE " + pixelPlay.scores.text(), 24, 1);
        if (pixelPlay.screen.result <= pixelPlay.Result.Win)
            letters.drawCentred("BEST " + pixelPlay.scores.best, 36, 1);
        letters.drawCentred("PRESS A TO PLAY", 56, 1);
    }
}
