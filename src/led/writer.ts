// Puts a picture on the LEDs, once any of core's show blocks has finished with them.
namespace pixelPlay.ledWriter {
    // The longest that a show block holds one picture, unless it is told otherwise.
    const LONGEST_SHOW_MS = 760;
    const POLL_MS = 4;

    let written = "";

    /**
     * On a board this is core's `plotImage`, which waits its turn. The simulator runs the body instead: there,
     * a show that is queued behind a waiting picture starts late, so the picture queues only when it has to.
     */
    //% shim=ImageMethods::plotImage
    export function show(picture: Image, offset: number): void {
        if (describeLeds() === written) {
            picture.plotImage(offset);
        } else {
            awaitHandlers();
            picture.showImage(offset, 0);
        }
        written = describeLeds();
    }

    /** A key or timer handler may have several things to show, one after another. */
    function awaitHandlers(): void {
        let stillMs = 0;
        while (jobs.paused > 0 && stillMs < LONGEST_SHOW_MS) {
            const before = describeLeds();
            basic.pause(POLL_MS);
            stillMs = describeLeds() === before ? stillMs + POLL_MS : 0;
        }
    }

    function describeLeds(): string {
        let levels = "";
        for (let at = 0; at < 25; at++) {
            const level = led.pointBrightness(at % 5, Math.idiv(at, 5));
            if (level > 0) levels += at + ":" + level + " ";
        }
        return levels;
    }
}
