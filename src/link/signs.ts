// What the LEDs show while a board has no partner. The pictures have a byte for each row.
namespace pixelPlay.signs {
    // A sign changes between its two pictures every 256 ms.
    const BLINK_SHIFT = 8;
    const ROWS = 5;
    const LEFT_COLUMN = 16;

    /** An A, and an arrow to that button. */
    export function showLooking(): void {
        show(hex`0c121e1212 04081f0804`, BLINK_SHIFT + 1);
    }

    /** A ring that grows. */
    export function showAsking(): void {
        show(hex`00040a0400 0e1111110e`, BLINK_SHIFT - 1);
    }

    /** An aerial, and a cross. */
    export function showLost(): void {
        show(hex`1f150e0404 110a040a11`, BLINK_SHIFT + 1);
    }

    function show(pictures: Buffer, shift: number): void {
        const first = ((clock.nowMs >> shift) & 1) === 0 ? 0 : ROWS;
        led.stopAnimation();
        for (let y = 0; y < ROWS; y++) {
            for (let x = 0; x < ROWS; x++) {
                led.plotBrightness(x, y, ((pictures[first + y] << x) & LEFT_COLUMN) === 0 ? 0 : 255);
            }
        }
    }
}
