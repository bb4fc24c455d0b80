// Scenes on the OLED. Without a panel they hold still, and the LEDs say why.
namespace pixelPlay.games.stage {
    /** Set it to have the screen cleared and painted afresh. */
    export let isStale: boolean;
    /** Paints what moves, in every picture. A new scene has none. */
    export let paintChanges: (() => void) | undefined;
    /** Set whenever the panel is missing. A scene that cares clears it. */
    export let wasUnplugged: boolean;

    let onPaint: () => void;
    let onPress: (presses: number) => void;
    let onStep: (() => void) | undefined;
    let isScrolling = false;

    /** Clears away what Avoid Bricks may have left on the LEDs, and any way back to the arcade. */
    export function takeOver(): void {
        exit.toMenu = undefined;
        screen.result = screen.NO_RESULT;
        led.stopAnimation();
    }

    export function show(paint: () => void, press: (presses: number) => void, step?: () => void): void {
        onPaint = paint;
        onPress = press;
        onStep = step;
        paintChanges = undefined;
        isStale = true;
        frames.show(pressIfSeen, stepIfSeen, draw);
    }

    function pressIfSeen(presses: number): void {
        if (pixelOled.display.isConnected()) onPress(presses);
    }

    function stepIfSeen(): void {
        if (pixelOled.display.isConnected()) {
            if (isScrolling) led.stopAnimation();
            if (onStep) onStep();
        } else {
            wasUnplugged = true;
            if (isScrolling) return;
            isScrolling = true;
            control.inBackground(scrollNotice);
        }
    }

    function scrollNotice(): void {
        basic.showString("NO OLED", ledView.SCROLL_MS);
        isScrolling = false;
    }

    function draw(): void {
        if (isStale) {
            pixelOled.canvas.clear();
            onPaint();
        }
        if (paintChanges) paintChanges();
        isStale = false;
        pixelOled.display.show();
    }
}
