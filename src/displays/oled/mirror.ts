// Shows the OLED on the simulator's panel. None of this is in a board's program.
namespace pixelOled.mirror {
    const WIDTH = 128;
    const UNLIT = 1;
    const LIT = 2;
    // A panel at its lowest contrast is dim, not dark. Out of 255.
    const DIMMEST = 140;

    let height = 64;
    let contrast = 0xcf;
    let isInverted = false;
    let isTurned = false;
    let isOn = true;
    let picture: Buffer;
    /** What the panel has been given of the picture, or nothing if it is all to be painted. */
    let painted: Buffer | undefined;

    //% shim=TD_NOOP
    export function start(): void {
        pixelPlay.shield.show(paint);
    }

    //% shim=TD_NOOP
    export function show(finished: Buffer): void {
        picture = finished.slice(0);
        pixelPlay.shield.noteChange();
    }

    //% shim=TD_NOOP
    export function setContrast(level: number): void {
        contrast = level;
        pixelPlay.shield.noteChange();
    }

    //% shim=TD_NOOP
    export function invert(on: boolean): void {
        isInverted = on;
        pixelPlay.shield.noteChange();
    }

    //% shim=TD_NOOP
    export function setOn(on: boolean): void {
        isOn = on;
        pixelPlay.shield.noteChange();
    }

    //% shim=TD_NOOP
    export function turn(on: boolean): void {
        if (on !== isTurned) paintAfresh();
        isTurned = on;
    }

    //% shim=TD_NOOP
    export function setHeight(pixels: number): void {
        if (pixels !== height) paintAfresh();
        height = pixels;
    }

    function paintAfresh(): void {
        painted = undefined;
        pixelPlay.shield.noteChange();
    }

    function paint(): void {
        pixelPlay.shield.setColours(colours());
        if (!painted) pixelPlay.shield.fill(0, 0, pixelPlay.shield.WIDTH, pixelPlay.shield.HEIGHT, 0);
        const now = picture ? picture : control.createBuffer(pixelPlay.board.PICTURE_BYTES);
        for (let at = 0; at < (height >> 3) * WIDTH; at++) {
            if (!painted || now[at] !== painted[at]) paintByte(at, now[at]);
        }
        painted = now;
    }

    /** UNLIT's and then LIT's. */
    function colours(): Buffer {
        const light = hex`d8f0ff`;
        const level = isOn ? DIMMEST + (contrast * (255 - DIMMEST)) / 255 : 0;
        const both = control.createBuffer(6);
        for (let part = 0; part < 3; part++) both[isInverted ? part : part + 3] = (light[part] * level) / 255;
        return both;
    }

    function paintByte(at: number, byte: number): void {
        const left = (pixelPlay.shield.WIDTH - WIDTH) >> 1;
        const top = (pixelPlay.shield.HEIGHT - height) >> 1;
        const x = at % WIDTH;
        for (let bit = 0; bit < 8; bit++) {
            const y = Math.idiv(at, WIDTH) * 8 + bit;
            pixelPlay.shield.fill(
                left + (isTurned ? WIDTH - 1 - x : x),
                top + (isTurned ? height - 1 - y : y),
                1,
                1,
                (byte >> bit) & 1 ? LIT : UNLIT
            );
        }
    }
}
