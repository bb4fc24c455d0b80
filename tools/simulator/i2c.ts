import type { Panel } from "../panel/panel.ts";
import type { Pxsim } from "./pxsim.ts";

export interface Transfer {
    ms: number;
    /** The 7-bit address. */
    address: number;
    direction: "write" | "read";
    bytes: Uint8Array;
    acknowledged: boolean;
}

// What the board's runtime returns when nothing answers.
const I2C_ERROR = -1010;

/** Puts the panel on the simulator's I2C bus, which otherwise drops every byte. */
export function attachPanel(pxsim: Pxsim, panel: Panel, log: (transfer: Omit<Transfer, "ms">) => void): void {
    const answers = (address: number): boolean => panel.plugged && address === panel.address;

    pxsim.pins.i2cWriteBuffer = (address, { data }) => {
        const acknowledged = answers(address);
        if (acknowledged) panel.write(data);
        log({ address, direction: "write", bytes: data, acknowledged });
        return acknowledged ? 0 : I2C_ERROR;
    };

    pxsim.pins.i2cReadBuffer = (address, size) => {
        const acknowledged = answers(address);
        const buffer = pxsim.BufferMethods.createBuffer(size);
        if (acknowledged) buffer.data.set(panel.read(size));
        log({ address, direction: "read", bytes: buffer.data, acknowledged });
        return buffer;
    };
}
