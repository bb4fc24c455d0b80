// Keeps the panel equal to the picture: sends the bytes that changed, and finds a panel that has come back.
namespace pixelOled.display {
    const CHECK_MS = 500;
    // The whole screen, as `paintBox` takes it.
    const ALL_COLUMNS = 128 << 8;
    const ALL_ROWS = 64 << 8;
    // The keys are sampled after about this many bytes, which take 3 ms.
    const BYTES_BETWEEN_TICKS = 120;

    /** The picture being drawn: 8 pages of 128 bytes, each byte 8 stacked pixels with bit 0 on top. */
    //% whenUsed
    export const pixels = start();
    /** The last finished picture, which is what a connected panel holds. */
    //% whenUsed
    export const shown = control.createBuffer(pixelPlay.board.PICTURE_BYTES);

    /** The rows that the glass has. The picture always has 64, and a small panel shows the top ones. */
    export let height = 64;

    /** True while a picture is half drawn, even if the program pauses. */
    export let isHeld: boolean | undefined;
    /** Set it on changing `pixels`: they are then sent when the program next pauses. */
    export let isChanged: boolean | undefined;
    /** True from setting a panel up until its first picture, which keeps the noise in its memory unseen. */
    let isDark: boolean | undefined;
    let checkMs = 0;

    export function show(): void {
        if (isHeld) return;
        lookAfterPanel();
        if (isChanged) sendChanges();
        if (isDark) ssd1306.command(ssd1306.DISPLAY_ON, ssd1306.NO_OPERATION);
        isDark = false;
    }

    /** Twice a second, checks that the panel is still on, or looks for one. */
    export function lookAfterPanel(): void {
        pixelPlay.clock.tick();
        if (pixelPlay.clock.nowMs < checkMs) return;
        checkMs = pixelPlay.clock.nowMs + CHECK_MS;
        if (isDark !== true) ssd1306.check();
        if (isConnected()) return;
        if (ssd1306.connect()) isDark = isChanged = true;
    }

    export function isConnected(): boolean {
        return ssd1306.address !== ssd1306.NOT_CONNECTED;
    }

    /** Sets the panel up afresh when it is next shown. */
    export function reconnect(): void {
        ssd1306.address = ssd1306.NOT_CONNECTED;
        checkMs = 0;
    }

    function start(): Buffer {
        pixelPlay.events.on(pixelPlay.events.IDLE, showWhenIdle);
        mirror.start();
        return control.createBuffer(pixelPlay.board.PICTURE_BYTES);
    }

    function showWhenIdle(): void {
        if (isChanged) show();
        else if (pixelPlay.clock.nowMs >= checkMs) show();
    }

    function sendChanges(): void {
        isChanged = false;
        if (isDark) {
            // Every byte must be sent, so make them all differ.
            shown.write(0, pixels);
            pixelPlay.board.paintBox(shown, ALL_COLUMNS, ALL_ROWS, Ink.Flip);
        }
        let lastPage = -1;
        let bytesSinceTick = 0;
        let at = pixelPlay.board.nextChange(pixels, shown, 0);
        while (at < pixelPlay.board.PICTURE_BYTES) {
            const length = pixelPlay.board.takeRun(pixels, shown, ssd1306.packet, at);
            const page = at >> 7;
            ssd1306.sendRun(page === lastPage ? -1 : page, at & 127, length);
            lastPage = page;
            bytesSinceTick += length + pixelPlay.board.HEADER_BYTES;
            if (bytesSinceTick >= BYTES_BETWEEN_TICKS) {
                bytesSinceTick = 0;
                pixelPlay.clock.tick();
            }
            at = pixelPlay.board.nextChange(pixels, shown, at + length);
        }
        mirror.show(shown);
    }
}
