import { Peripheral } from "./peripheral.ts";

const STOPRX = 0x004;
const STARTTX = 0x008;
const STOPTX = 0x00c;
const TXDRDY = 0x11c;
const ENDTX = 0x120;
const RXTO = 0x144;
const TXSTOPPED = 0x158;
const TXD = 0x51c;
const TXD_PTR = 0x544;
const TXD_MAXCNT = 0x548;
const TXD_AMOUNT = 0x54c;
const BYTES_PER_SECOND = 11520;

/** The sending half of the serial port, at 115200 baud: a byte at a time on V1, by DMA on V2. */
export class Uart extends Peripheral {
    text = "";

    private readonly hasDma = this.chip.model.version === 2;

    override write(offset: number, value: number): void {
        if (offset === TXD) this.send(Uint8Array.of(value));
        else super.write(offset, value);
    }

    protected override task(offset: number): void {
        if (offset === STOPRX) this.raise(RXTO);
        if (!this.hasDma) return;
        if (offset === STOPTX) this.raise(TXSTOPPED);
        else if (offset === STARTTX) {
            this.store(TXD_AMOUNT, this.setting(TXD_MAXCNT));
            this.send(this.dmaBuffer(this.setting(TXD_PTR), this.setting(TXD_MAXCNT)));
        }
    }

    protected override fire(): void {
        this.raise(TXDRDY);
        if (this.hasDma) this.raise(ENDTX);
    }

    private send(bytes: Uint8Array): void {
        // A character on the board is one byte. A zero byte is only the runtime waking the port.
        this.text += Buffer.from(bytes).toString("latin1").replaceAll("\0", "");
        this.due = this.clock.now + Math.floor((bytes.length * this.clock.hertz) / BYTES_PER_SECOND);
    }
}
