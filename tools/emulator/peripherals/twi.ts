import { BITS_PER_BYTE, I2cMaster, STARTRX, STARTTX, STOP } from "./i2c-master.ts";
import { NEVER, SHORTS } from "./peripheral.ts";

const RESUME = 0x020;
const RXDREADY = 0x108;
const TXDSENT = 0x11c;
const RXD = 0x518;
const TXD = 0x51c;
const STOP_AFTER_BYTE = 2;
const START_AND_ADDRESS_BITS = 1 + BITS_PER_BYTE;

/**
 * The nRF51's I2C master, which the processor feeds a byte at a time. A real one can lock up until it is powered
 * off (anomaly 56). This one always does, when a transfer meets a stuck bus or has a byte refused.
 */
export class Twi extends I2cMaster {
    protected readonly enableCode = 5;

    private isLockedUp = false;
    private wireFreeAt = 0;
    private outgoing: number[] = [];

    override read(offset: number): number {
        const isLastByte = offset === RXD && this.setting(SHORTS) & STOP_AFTER_BYTE;
        if (isLastByte) this.stop(this.clock.now);
        return super.read(offset);
    }

    override write(offset: number, value: number): void {
        if (offset !== TXD) super.write(offset, value);
        else if (this.conversation?.header.isRead === false) {
            this.outgoing.push(value & 0xff);
            this.clockByte();
        }
    }

    protected skipWait(event: number): void {
        if (event === TXDSENT || event === RXDREADY) this.clock.stall(this.due - this.clock.now);
    }

    protected override task(offset: number): void {
        if (!this.isEnabled || this.isLockedUp) return;
        if (offset === STARTRX || offset === STARTTX) {
            this.begin(offset === STARTRX, this.clock.now);
            this.outgoing = [];
            this.wireFreeAt = this.clock.now + this.cyclesFor(START_AND_ADDRESS_BITS);
        } else if (offset === STOP) {
            // A byte that is on the wire is completed first.
            if (this.due !== NEVER) this.fire();
            this.stop(this.clock.now);
        }
        if (this.conversation?.header.isRead && (offset === STARTRX || offset === RESUME)) this.clockByte();
    }

    protected override fire(): void {
        const conversation = this.conversation;
        if (!conversation) return;
        if (this.bus.isStuck) this.isLockedUp = true;
        else if (conversation.byteCount === 0 && !conversation.greet()) this.reportRefusal("address");
        else if (conversation.header.isRead) {
            this.store(RXD, conversation.receive());
            this.raise(RXDREADY);
        } else if (this.outgoing.splice(0).every((byte) => conversation.send(byte))) this.raise(TXDSENT);
        else {
            this.reportRefusal("data");
            this.isLockedUp = true;
        }
    }

    protected override powerOff(): void {
        super.powerOff();
        this.isLockedUp = false;
    }

    private clockByte(): void {
        this.wireFreeAt = Math.max(this.wireFreeAt, this.clock.now) + this.cyclesFor(BITS_PER_BYTE);
        this.due = this.wireFreeAt;
    }
}
