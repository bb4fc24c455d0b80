namespace pixelOled {
    /**
     * Writes text, over whatever was there. Each character takes 6 by 8 pixels, so 21 fit on a line.
     * @param text the words to write
     * @param x column of its left side, 0 to 127
     * @param y row of its top, 0 to 63
     * @param size how many times bigger to make it, 1 to 8
     */
    //% blockId=pixelOled_text block="write text $text at x $x y $y || size $size" inlineInputMode=inline
    //% text.defl="Hello!" text.shadowOptions.toString=true x.min=0 x.max=127 y.min=0 y.max=63
    //% size.min=1 size.max=8 size.defl=1
    //% group="Text" weight=50 help=github:pixel-play/docs/reference/oled-text
    export function text(text: string, x: number, y: number, size: number = 1): void {
        sketch.open();
        if (text)
            writing.draw(
                text,
                canvas.whole(x),
                canvas.whole(y),
                pixelPlay.numbers.within(1, writing.MAX_SIZE, size)
            );
    }

    /**
     * Writes a number, over whatever was there, with at most two decimal places.
     * @param value the number to write
     * @param x column of its left side, 0 to 127
     * @param y row of its top, 0 to 63
     * @param size how many times bigger to make it, 1 to 8
     */
    //% blockId=pixelOled_writeNumber block="write number $value at x $x y $y || size $size" inlineInputMode=inline
    //% x.min=0 x.max=127 y.min=0 y.max=63 size.min=1 size.max=8 size.defl=1
    //% group="Text" weight=45 advanced=true help=github:pixel-play/docs/reference/oled-write-number
    export function writeNumber(value: number, x: number, y: number, size: number = 1): void {
        const rounded = Math.round(value);
        text("" + (rounded === value ? rounded : Math.round(value * 100) / 100), x, y, size);
    }
}
