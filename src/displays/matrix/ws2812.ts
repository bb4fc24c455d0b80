// Keeps an 8x8 matrix of WS2812 pixels equal to a picture that has a byte for each cell.
namespace pixelPlay.ws2812 {
    export const SIDE = 8;
    export const CELLS = SIDE * SIDE;
    const LAST_COLUMN = SIDE - 1;
    /** Noise on the wire, or a matrix that is switched on late, is put right within this time. */
    const REFRESH_MS = 500;

    /** What the matrix has been sent, as cells and as the green, red and blue bytes of the wire. */
    //% whenUsed
    export const shown = control.createBuffer(CELLS);
    //% whenUsed
    const wire = control.createBuffer(CELLS * palette.PARTS);
    let dataPin: DigitalPin;
    let isZigzag: boolean;
    let refreshMs: number;

    export function connect(pin: DigitalPin, zigzag: boolean): void {
        if (pin === dataPin) if (zigzag === isZigzag) return;
        dataPin = pin;
        isZigzag = zigzag;
        shown.fill(0);
        wire.fill(0);
        refreshMs = 0;
    }

    /** Sending stops all interrupts for 2 ms, so a picture that has not changed is rarely sent. */
    export function show(cells: Buffer): void {
        for (
            let at = board.nextChange(cells, shown, 0);
            at < CELLS;
            at = board.nextChange(cells, shown, at)
        ) {
            const cell = cells[at];
            // In a zigzag, the odd rows run from right to left.
            const pixel = isZigzag === true ? ((at & SIDE) === 0 ? at : at ^ LAST_COLUMN) : at;
            shown[at] = cell;
            for (let part = 0; part < palette.PARTS; part++) {
                wire[pixel + pixel + pixel + part] = palette.level(cell, part);
            }
            refreshMs = 0;
        }
        if (clock.nowMs < refreshMs) return;
        refreshMs = clock.nowMs + REFRESH_MS;
        light.sendWS2812Buffer(wire, dataPin);
        shield.noteChange();
    }
}
