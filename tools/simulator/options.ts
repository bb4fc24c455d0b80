import type { PixelMatrix } from "../matrix/pixel-matrix.ts";
import type { Panel, PanelOptions } from "../panel/panel.ts";

export interface SimulatorOptions {
    /** Equal seeds give equal runs and serial numbers. The default is 1. */
    seed?: number;
    /** The panel on the I2C bus. The default is an SSD1306 at 0x3C; `false` starts with it unplugged. */
    oled?: Panel | PanelOptions | false;
    /** A matrix of coloured pixels on a pin. */
    matrix?: PixelMatrix;
    /** The `storedState` of an earlier run, which makes this one a power cycle. */
    storedState?: Record<string, string>;
    /** Whether the editor's display-shield panel is open, and so answers the handshake. The default is `false`. */
    shield?: boolean;
    /** What `control.micros()` starts from. It wraps to 0 at 2 ** 30. */
    startMicros?: number;
    /** `false` keeps `transfers` empty, which saves memory in hours of play. */
    keepTransfers?: boolean;
}
