// What the LEDs show while a board has no partner.
namespace pixelPlay.signs {
    /** A sign changes between its two pictures every 512 ms. */
    const BLINK_BIT = 512;
    const SIDE = 5;
    const LEFT_COLUMN = 16;

    export function show(): void {
        // Each picture has a byte for each row. Lost: an aerial, and a cross.
        let pictures = hex`1f150e0404 110a040a11`;
        // Looking: an A, and an arrow to that button.
        if (pairing.partner === pairing.NOBODY) pictures = hex`0c121e1212 04081f0804`;
        // Asking: a ring that grows.
        if (pairing.isAsking() === true) pictures = hex`00040a0400 0e1111110e`;
        const first = (clock.nowMs & BLINK_BIT) === 0 ? 0 : SIDE;
        led.stopAnimation();
        for (let y = 0; y < SIDE; y++) {
            for (let x = 0; x < SIDE; x++) {
                led.plotBrightness(x, y, ((pictures[first + y] << x) & LEFT_COLUMN) === 0 ? 0 : 255);
            }
        }
    }
}
