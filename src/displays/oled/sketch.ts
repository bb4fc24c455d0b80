// What the program draws with Pixel OLED blocks.
namespace pixelOled.sketch {
    /** Every block that draws or reads pixels calls this first. */
    export function open(): void {
        display.isChanged = true;
    }
}
