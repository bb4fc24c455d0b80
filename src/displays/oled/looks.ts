// The panel's own settings, which come back after a loose cable, and which the simulator shows too.
namespace pixelOled.looks {
    // Pairs of command bytes. 0xe3 does nothing.
    const SET_CONTRAST = 0x8100;
    const NORMAL = 0xa6e3;
    const INVERTED = 0xa7e3;
    const UPRIGHT = 0xa1c8;
    const UPSIDE_DOWN = 0xa0c0;
    const ON = 0xafe3;
    const OFF = 0xaee3;

    export function setContrast(level: number): void {
        ssd1306.change(ssd1306.Setting.Contrast, SET_CONTRAST + level);
        mirror.setContrast(level);
    }

    export function invert(on: boolean): void {
        ssd1306.change(ssd1306.Setting.Inversion, on ? INVERTED : NORMAL);
        mirror.invert(on);
    }

    export function turn(on: boolean): void {
        // The order of the columns applies only to bytes that are sent afterwards.
        if (ssd1306.keep(ssd1306.Setting.Orientation, on ? UPSIDE_DOWN : UPRIGHT)) display.reconnect();
        mirror.turn(on);
    }

    export function setOn(on: boolean): void {
        // While a panel is off, its status cannot tell whether it has lost power and picture.
        if (ssd1306.keep(ssd1306.Setting.Power, on ? ON : OFF)) display.reconnect();
        mirror.setOn(on);
    }
}
