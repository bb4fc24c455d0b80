import { NEVER, Peripheral } from "./peripheral.ts";

const TXEN = 0x000;
const RXEN = 0x004;
const START = 0x008;
const DISABLE = 0x010;
const READY = 0x100;
const END = 0x10c;
const DISABLED = 0x110;
const PACKETPTR = 0x504;
const PREFIX0 = 0x524;

const RAMP_UP_MS = 0.13;
const BYTE_MS = 0.008;
/** Preamble, address and checksum. */
const FRAMING_BYTES = 8;

export interface RadioPacket {
    ms: number;
    group: number;
    /** As sent, starting with the length byte. */
    bytes: Uint8Array;
}

/** A radio with nobody else in range: it sends, and never receives. */
export class Radio extends Peripheral {
    readonly packets: RadioPacket[] = [];

    private isSending = false;
    private nextEvent = READY;

    protected override task(offset: number): void {
        if (offset === TXEN || offset === RXEN) {
            this.isSending = offset === TXEN;
            this.raiseAfter(READY, RAMP_UP_MS);
        } else if (offset === START && this.isSending) this.send();
        else if (offset === DISABLE) {
            this.due = NEVER;
            this.raise(DISABLED);
        }
    }

    protected override fire(): void {
        this.raise(this.nextEvent);
    }

    private send(): void {
        const address = this.setting(PACKETPTR);
        const bytes = this.dmaBuffer(address, 1 + this.dmaBuffer(address, 1)[0]).slice();
        this.packets.push({ ms: this.clock.ms, group: this.setting(PREFIX0) & 0xff, bytes });
        this.raiseAfter(END, (FRAMING_BYTES + bytes.length) * BYTE_MS);
    }

    private raiseAfter(event: number, ms: number): void {
        this.nextEvent = event;
        this.due = this.clock.now + this.clock.toCycles(ms);
    }
}
