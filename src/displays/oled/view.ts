// Shows a sprite game on the OLED: its field, its score, and the card that ends a round.
namespace pixelOled.view {
    // The 5x5 field is 60 pixels square, in a frame, with the score beside it.
    const FIELD_MARGIN = 2;
    const SIDE_LEFT = 68;
    // Anything dimmer than this is drawn smaller, since the OLED has no greys.
    const BRIGHT = 200;

    let cellPixels: number;
    /** From the edge of the screen to the field. */
    let margin: number;

    export function useGrid(grid: pixelPlay.Grid): void {
        // Cells wait a little before a held key repeats, and pixels move at once.
        if (grid === pixelPlay.Grid.Cells16x8) pixelPlay.screen.useGrid(16, 8, 15000, 170);
        else if (grid === pixelPlay.Grid.Cells32x16) pixelPlay.screen.useGrid(32, 16, 30000, 130);
        else if (grid === pixelPlay.Grid.Pixels128x64) pixelPlay.screen.useGrid(128, 64, 75000, 0);
        else pixelPlay.screen.useLedGrid();
    }

    export function present(): void {
        display.isHeld = true;
        canvas.drawOn(display.pixels);
        if (pixelPlay.card.headline === undefined) {
            paintField();
        } else {
            canvas.clear();
            cards.paint("PRESS A TO PLAY");
        }
        display.isHeld = false;
        display.show();
    }

    function paintField(): void {
        if (sketch.paint) sketch.paint();
        else canvas.clear();
        if (pixelPlay.rounds.phase <= pixelPlay.rounds.Phase.Paused)
            pixelPlay.events.signal(pixelPlay.events.DRAW);
        const score = pixelPlay.scores.text();
        const status = pixelPlay.status.text();
        cellPixels = Math.idiv(canvas.HEIGHT, pixelPlay.screen.height);
        if (pixelPlay.screen.height === 5) {
            margin = FIELD_MARGIN;
            canvas.fill(0, 0, canvas.HEIGHT, canvas.HEIGHT, Ink.Flip);
            canvas.fill(1, 1, canvas.HEIGHT - 2, canvas.HEIGHT - 2, Ink.Flip);
            letters.draw("SCORE", SIDE_LEFT, 8, 1);
            letters.draw(score, SIDE_LEFT, 24, score.length > 5 ? 1 : 2);
            letters.draw(status, SIDE_LEFT, 56, 1);
        } else {
            // Here the field is the whole screen, so a game that never scores shows no score.
            margin = 0;
            letters.drawCentred(pixelPlay.status.score(), 0, 1);
            letters.draw(status, 0, 0, 1);
        }
        pixelPlay.screen.stamp = stamp;
        pixelPlay.events.signal(pixelPlay.events.PAINT);
    }

    function stamp(): void {
        const brightness = pixelPlay.screen.boxBrightness;
        let x = pixelPlay.screen.boxX;
        let y = pixelPlay.screen.boxY;
        let width = pixelPlay.screen.boxWidth;
        let height = pixelPlay.screen.boxHeight;
        if (brightness === 0) return;
        if (cellPixels > 1) {
            // Dim boxes lose 2 pixels all round on 12-pixel cells, 1 on 8, and 1 on two sides on 4.
            const lost = brightness < BRIGHT ? Math.idiv(cellPixels, 3) : 0;
            const left = pixelAt(x, pixelPlay.screen.width);
            const top = pixelAt(y, pixelPlay.screen.height);
            width = pixelAt(x + width, pixelPlay.screen.width) - left - lost;
            height = pixelAt(y + height, pixelPlay.screen.height) - top - lost;
            x = (lost >> 1) + left;
            y = (lost >> 1) + top;
        }
        canvas.fill(x, y, width, height, Ink.On);
    }

    function pixelAt(cell: number, cells: number): number {
        return pixelPlay.numbers.within(0, cells, cell) * cellPixels + margin;
    }
}
