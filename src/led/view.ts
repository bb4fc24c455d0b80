// Shows a game on the 5x5 LEDs. A fiber of its own does the showing, because that takes its turn behind
// core's show blocks: their picture is left alone, and the game's comes back afterwards.
namespace pixelPlay.ledView {
    export const SCROLL_MS = 110;
    const DIGIT_MS = 250;
    // Any source of events that MakeCode does not use.
    const PICTURE_READY = 8077;

    /** Shows the result once, with `basic.showString`. A game may put its own here. */
    export let tellResult: () => void;

    //% whenUsed
    const picture = start();
    /** Each lit picture sets it to 2. So one blank picture is shown, and then the LEDs are left alone. */
    let picturesToShow = 0;
    let isTelling = false;

    export function present(): void {
        presentWith(box);
    }

    export function presentWith(drawBox: typeof box): void {
        picture.clear();
        screen.box = drawBox;
        if (screen.result !== screen.NO_RESULT) {
            picturesToShow = 1;
        } else {
            events.signal(events.PAINT);
            if (isTelling) led.stopAnimation();
        }
        control.raiseEvent(PICTURE_READY, 1);
    }

    /** Where two boxes share an LED, the brighter one shows. */
    export function box(x: number, y: number, width: number, height: number, brightness: number): void {
        picturesToShow = 2;
        for (let row = Math.max(y, 0); Math.min(y + height, 5) > row; row++) {
            for (let column = Math.max(x, 0); Math.min(x + width, 5) > column; column++) {
                if (picture.pixelBrightness(column, row) < brightness)
                    picture.setPixelBrightness(column, row, brightness);
            }
        }
    }

    /** Takes the game's picture away now, so that doing it later cannot wipe what the program shows next. */
    export function letGo(): void {
        if (picturesToShow > 0) if (isTelling === false) basic.clearScreen();
        picturesToShow = 0;
    }

    export function tellScore(): void {
        const text = scores.text();
        basic.showString(text, text.length === 1 ? DIGIT_MS : SCROLL_MS);
    }

    export function tellScoreAndBest(): void {
        tellScore();
        if (screen.result > Result.Lose) basic.showString(" " + screen.headline(), SCROLL_MS);
        if (screen.result !== screen.NO_RESULT) basic.showString(" BEST " + scores.best, SCROLL_MS);
    }

    function start(): Image {
        tellResult = tellScoreAndBest;
        led.setDisplayMode(DisplayMode.Greyscale);
        control.inBackground(run);
        return images.createImage(". . . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . .");
    }

    function run(): void {
        for (;;) {
            control.waitForEvent(PICTURE_READY, 1);
            if (picturesToShow === 0) continue;
            picturesToShow--;
            picture.showImage(0, 0);
            // The runtime wakes one waiting fiber when a show ends. If that was this one, wake the next.
            control.raiseEvent(DAL.MICROBIT_ID_NOTIFY_ONE, DAL.MICROBIT_DISPLAY_EVT_FREE);
            if (screen.result === screen.NO_RESULT) continue;
            isTelling = true;
            tellResult();
            isTelling = false;
        }
    }
}
