import type { PixelMatrix } from "../../matrix/pixel-matrix.ts";
import type { Level } from "./wiring.ts";

/** The datasheet's 0 is high for at most 0.38 µs, and its 1 for at least 0.58 µs. */
const LONGEST_ZERO_MS = 0.00045;
/** The line is low for this long before the pixels show what they have been sent. */
const LATCH_MS = 0.05;

/** Reads a matrix's data from the edges on its pin. Both runtimes make them in a timed loop. */
export class Ws2812Line {
    private level: Level = 0;
    private edgeMs = 0;
    private bits = 0;
    private bytes: number[] = [];

    constructor(readonly matrix: PixelMatrix) {}

    drive(level: Level, ms: number): void {
        if (level === this.level) return;
        this.settle(ms);
        if (level === 0) {
            const index = this.bits++ >> 3;
            this.bytes[index] =
                ((this.bytes.at(index) ?? 0) << 1) | Number(ms - this.edgeMs > LONGEST_ZERO_MS);
        }
        this.level = level;
        this.edgeMs = ms;
    }

    /** Shows what has been sent, if the line has been low for long enough. */
    settle(ms: number): void {
        if (this.level === 1 || this.bits === 0 || ms - this.edgeMs < LATCH_MS) return;
        this.matrix.latch(this.bytes.slice(0, this.bits >> 3), this.edgeMs + LATCH_MS);
        this.bits = 0;
        this.bytes = [];
    }
}
