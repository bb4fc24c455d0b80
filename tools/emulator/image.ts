import intelHex from "nrf-intel-hex";
import type { Model } from "./models.ts";

// The package is CommonJS, but its types describe an ES module.
const MemoryMap = intelHex as unknown as typeof intelHex.default;

// Record types that MakeCode adds to the format.
const UNIVERSAL_BLOCK_START = /^:.{6}0A/im;
const EMBEDDED_SOURCE = /^:.{6}0E.*\r?\n/gim;

/** A private copy of the whole flash, from a one-board .hex or from an earlier board's flash. */
export function flashImage(image: string | Uint8Array, model: Model): Uint8Array {
    if (typeof image !== "string") {
        if (image.length === model.flashBytes) return new Uint8Array(image);
        throw new RangeError(
            `A V${model.version} has ${model.flashBytes} bytes of flash, not ${image.length}.`
        );
    }
    if (UNIVERSAL_BLOCK_START.test(image)) {
        throw new Error("This .hex is universal. Give the one that was built for this board alone.");
    }
    return MemoryMap.fromHex(`${image.replace(EMBEDDED_SOURCE, "").trim()}\n`).slicePad(0, model.flashBytes);
}
