// What a program draws with Pixel OLED blocks. In a game it is kept apart, and shown behind the sprites.
namespace pixelOled.sketch {
    /** Starts a game's picture with the sketch. It is unset until the program draws. */
    export let paint: (() => void) | undefined;

    //% whenUsed
    const part =
        pixelPlay.events.on(pixelPlay.events.RESET, wipe) +
        pixelPlay.events.on(pixelPlay.events.IDLE, showIfPlayHolds);
    /** Only a game that draws outside "on draw" spends RAM on it. */
    let pixels: Buffer | undefined;
    /** Whether a game paints the display's picture. Until one does, blocks draw straight on that. */
    let isBehindGame: boolean | undefined;
    let isUnseen: boolean | undefined;

    /** Every block that draws or reads pixels calls this first. */
    export function open(): void {
        pixelPlay.events.use(part);
        // "On draw" paints the one picture that is being made.
        if (display.isHeld === true) return;
        paint = copyToPicture;
        isUnseen = true;
        if (isBehindGame !== true) return;
        if (pixels === undefined) pixels = control.createBuffer(pixelPlay.board.PICTURE_BYTES);
        canvas.drawOn(pixels);
    }

    export function goBehindGame(): void {
        isBehindGame = true;
    }

    function copyToPicture(): void {
        if (pixels === undefined) pixels = display.pixels.slice(0);
        display.pixels.write(0, pixels);
        display.isChanged = true;
        isUnseen = false;
    }

    /** What "on start" has drawn for the first round is kept, unless it has been seen before that. */
    function wipe(): void {
        if (pixels) pixels.fill(0);
    }

    /** A touch or edge handler that pauses holds the loop, and with it the pictures. */
    function showIfPlayHolds(): void {
        if (isUnseen !== true) return;
        if (isBehindGame !== true) return;
        if (pixelPlay.loop.pauseMeans !== pixelPlay.loop.Pause.HoldsPlay) return;
        isUnseen = false;
        control.inBackground(pixelPlay.screen.present);
    }
}
