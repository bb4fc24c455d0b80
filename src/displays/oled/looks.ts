// The panel's own settings, kept so that they come back after a loose cable.
namespace pixelOled.looks {
    const COLUMNS_FORWARDS = 0xa1;
    const ROWS_FORWARDS = 0xc8;

    let contrast = 0xcf;
    let inverted = 0;
    let turned = 0;

    export function setContrast(level: number): void {
        contrast = level;
        apply();
    }

    /** @param on 0 or 1 */
    export function invert(on: number): void {
        inverted = on;
        apply();
    }

    /** @param on 0 or 1 */
    export function turn(on: number): void {
        if (on === turned) return;
        turned = on;
        // The order of the columns applies only to bytes that are sent afterwards.
        display.reconnect();
        apply();
    }

    function apply(): void {
        ssd1306.customise = send;
        send();
    }

    function send(): void {
        ssd1306.command(ssd1306.SET_CONTRAST, contrast);
        ssd1306.command(ssd1306.SHOW_NORMAL + inverted, ssd1306.NO_OPERATION);
        ssd1306.command(COLUMNS_FORWARDS - turned, ROWS_FORWARDS - (turned << 3));
    }
}
