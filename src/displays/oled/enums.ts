// Children's projects store these names and values: add members at the end, and never change one.
namespace pixelOled {
    /** What drawing does to the pixels that it covers. */
    export enum Ink {
        //% block="on"
        On,
        //% block="off"
        Off,
        //% block="flip"
        Flip
    }

    /** Which part of a text is at its x. */
    export enum Align {
        //% block="left"
        Left,
        //% block="centre"
        Centre,
        //% block="right"
        Right
    }

    /** The chip on the back of the OLED. */
    export enum Chip {
        //% block="find out"
        Detect,
        //% block="SSD1306"
        Ssd1306,
        //% block="SH1106"
        Sh1106
    }

    /** Where the OLED answers on the I2C bus. */
    export enum Address {
        //% block="find out"
        Detect = 0,
        //% block="0x3C"
        First = 0x3c,
        //% block="0x3D"
        Second = 0x3d
    }
}
