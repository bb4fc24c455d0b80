// Shows a game on the 5x5 LEDs, scaled down if its grid is finer.
namespace pixelPlay.ledView {
    const LED_COUNT = 25;
    export const SCROLL_MS = 110;
    const DIGIT_MS = 250;

    /** What the LEDs say, over and over, when a round has ended. A game may put its own script here. */
    export let resultScript: clock.Task | undefined;

    //% whenUsed
    const wanted = control.createBuffer(LED_COUNT);
    //% whenUsed
    const painted = control.createBuffer(LED_COUNT);
    let isBlank = true;
    let shownResult = screen.NO_RESULT;

    export function present(paint: () => void): void {
        if (shownResult !== screen.result) {
            shownResult = screen.result;
            if (shownResult === screen.NO_RESULT) marquee.stop();
            else marquee.repeat(resultScript ? resultScript : sayResult);
        }
        wanted.fill(0);
        isBlank = true;
        screen.box = box;
        paint();
        marquee.whenFree = update;
        if (marquee.isBusy) marquee.cutShort();
        else update();
    }

    export function sayScore(): void {
        const text = scores.text();
        marquee.say(text, text.length === 1 ? DIGIT_MS : SCROLL_MS);
    }

    export function sayResult(): void {
        sayScore();
        marquee.say(" ", 40);
        if (screen.result !== Result.Lose) marquee.say(screen.headline(), SCROLL_MS);
        if (screen.result <= Result.Win) marquee.say("BEST " + scores.best, SCROLL_MS);
    }

    /** Where two boxes share an LED, the brighter one shows. */
    function box(x: number, y: number, width: number, height: number, brightness: number): void {
        const left = firstLed(x, screen.width);
        const right = lastLed(x + width, screen.width);
        const bottom = lastLed(y + height, screen.height);
        for (let row = firstLed(y, screen.height); row <= bottom; row++) {
            const rowStart = (row << 2) + row;
            for (let at = rowStart + left; at <= rowStart + right; at++) {
                if (wanted[at] < brightness) wanted[at] = brightness;
                isBlank = false;
            }
        }
    }

    function firstLed(cell: number, cells: number): number {
        if (cell <= 0) return 0;
        return cells === 5 ? cell : Math.idiv((cell << 2) + cell, cells);
    }

    function lastLed(endCell: number, cells: number): number {
        if (endCell <= 0) return -1;
        return endCell >= cells ? 4 : firstLed(endCell - 1, cells);
    }

    function update(): void {
        if (showsOtherPicture()) {
            // With nothing of the game's to show, the other picture can stay.
            if (isBlank === false) marquee.awaitLeds();
            return;
        }
        for (let at = 0; at < LED_COUNT; at++) {
            const level = wanted[at];
            if (level === painted[at]) continue;
            painted[at] = level;
            led.plotBrightness(at % 5, Math.idiv(at, 5), level);
        }
    }

    /** Whether any LED is lit by something else, such as a show block. It also notes those that were cleared. */
    function showsOtherPicture(): boolean {
        let at = 0;
        for (let y = 0; y < 5; y++) {
            for (let x = 0; x < 5; x++, at++) {
                const level = led.pointBrightness(x, y);
                if (level === 0) painted[at] = 0;
                else if (level !== painted[at]) return true;
            }
        }
        return false;
    }
}
