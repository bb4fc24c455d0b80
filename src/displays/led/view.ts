// Shows a game on the 5x5 LEDs. A fiber of its own does the showing, because that takes its turn behind
// core's show blocks: their picture is left alone, and the game's comes back afterwards.
namespace pixelPlay.ledView {
    export const SCROLL_MS = 90;
    // A single digit stays for five times this.
    export const SCORE_MS = 170;
    // Any source of events that MakeCode does not use.
    const PICTURE_READY = 87;

    /** Shows the result once, with `basic.showString`. A game may put its own here. */
    export let tellResult: () => void;

    //% whenUsed
    const picture = start();
    /** Each lit picture sets it to 2. So one blank picture is shown, and then the LEDs are left alone. */
    let picturesToShow = 0;
    let isTelling: boolean | undefined;

    /** `screen.stamp` must be `stamp`, or lead to it. */
    export function present(): void {
        picture.clear();
        if (screen.result !== screen.NO_RESULT) {
            picturesToShow = 1;
        } else {
            events.signal(events.PAINT);
            if (isTelling === true) led.stopAnimation();
        }
        control.raiseEvent(PICTURE_READY, 1);
    }

    /** Where two boxes share an LED, the brighter one shows. A picture ignores what is outside it. */
    export function stamp(): void {
        const right = screen.boxX + screen.boxWidth;
        const bottom = screen.boxY + screen.boxHeight;
        const brightness = screen.boxBrightness;
        picturesToShow = 2;
        for (let y = screen.boxY; y < bottom; y++) {
            for (let x = screen.boxX; x < right; x++) {
                if (picture.pixelBrightness(x, y) < brightness) picture.setPixelBrightness(x, y, brightness);
            }
        }
    }

    /** Takes the game's picture away now, so that doing it later cannot wipe what the program shows next. */
    export function letGo(): void {
        if (picturesToShow > 0) if (isTelling !== true) basic.clearScreen();
        picturesToShow = 0;
    }

    /** Has LEDS_AWAKE emitted without waiting for the next picture. */
    export function wake(): void {
        control.raiseEvent(PICTURE_READY, 1);
    }

    export function tellScoreAndBest(): void {
        basic.showString(scores.text(), SCORE_MS);
        if (screen.result === screen.NO_RESULT) return;
        basic.showString(screen.winner() + " BEST " + scores.best, SCROLL_MS);
    }

    function start(): Image {
        tellResult = tellScoreAndBest;
        screen.stamp = stamp;
        led.setDisplayMode(DisplayMode.Greyscale);
        control.inBackground(run);
        return images.createImage(". . . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . .");
    }

    function run(): void {
        for (;;) {
            control.waitForEvent(PICTURE_READY, 1);
            events.signal(events.LEDS_AWAKE);
            if (picturesToShow === 0) continue;
            picturesToShow--;
            ledWriter.show(picture, 0);
            // The runtime wakes one waiting fiber when a show ends. If that was this one, wake the next.
            control.raiseEvent(DAL.MICROBIT_ID_NOTIFY_ONE, DAL.MICROBIT_DISPLAY_EVT_FREE);
            if (screen.result === screen.NO_RESULT) continue;
            isTelling = true;
            tellResult();
            isTelling = false;
        }
    }
}
