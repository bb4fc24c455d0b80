import type { Transfer } from "../emulator/parts/i2c-bus.ts";
import { HEIGHT, Panel, WIDTH } from "../panel/panel.ts";

const MOST_HERTZ = 400_000;
/** Eight bits and the acknowledgement. */
const BYTE_MS = (9 * 1000) / MOST_HERTZ;

/** Replays a log of transfers, to find the least time in which any driver could have made the same changes. */
export class Wire {
    private readonly panel = new Panel();
    private readonly shown = new Uint8Array((WIDTH * HEIGHT) / 8);
    private next = 0;

    constructor(private readonly transfers: Transfer[]) {}

    /** The time on the wire of just the bytes that differ between the last call's picture and that at `ms`. */
    limitUpTo(ms: number): number {
        const first = this.next;
        for (; this.next < this.transfers.length && this.transfers[this.next].startMs < ms; this.next++) {
            const { address, isRead, bytes, hertz } = this.transfers[this.next];
            if (hertz > MOST_HERTZ) throw new Error(`The bus ran at ${hertz} Hz.`);
            if (address === this.panel.address && !isRead) this.panel.write(bytes);
        }
        return this.next === first ? 0 : this.countChanges() * BYTE_MS;
    }

    private countChanges(): number {
        let changes = 0;
        this.shown.forEach((before, at) => {
            const [x, top] = [at % WIDTH, 8 * Math.floor(at / WIDTH)];
            let byte = 0;
            for (let bit = 0; bit < 8; bit++) byte |= Number(this.panel.isLit(x, top + bit)) << bit;
            if (byte !== before) changes++;
            this.shown[at] = byte;
        });
        return changes;
    }
}
