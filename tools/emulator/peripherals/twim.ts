import { BITS_PER_BYTE, I2cMaster, STARTRX, STARTTX, STOP } from "./i2c-master.ts";
import { ENABLE, NEVER, SHORTS } from "./peripheral.ts";
import { PollingLoop } from "./polling.ts";

const SUSPEND = 0x01c;
const SUSPENDED = 0x148;
const LASTTX_STARTRX = 1 << 7;
const LASTTX_SUSPEND = 1 << 8;
const START_AND_STOP_BITS = 2;

/** The registers, events and STOP shortcut of each direction. */
const RECEIVE = { pointer: 0x534, count: 0x538, amount: 0x53c, started: 0x14c, last: 0x15c, stop: 1 << 12 };
const SEND = { pointer: 0x544, count: 0x548, amount: 0x54c, started: 0x150, last: 0x160, stop: 1 << 9 };

/**
 * The nRF52's I2C master, which moves a whole buffer by DMA. A real one is left broken by a STOP that has no transfer
 * to end, so here that is a fault.
 */
export class Twim extends I2cMaster {
    protected readonly enableCode = 6;

    private readonly pollingLoop = new PollingLoop(this.clock);
    private direction = SEND;
    private buffer: Uint8Array = new Uint8Array();
    private startedAt = 0;
    /** The index of the byte on the wire, where the address is -1. */
    private index = 0;
    /** A transfer is open from its START, through errors and suspension, until it is told to stop. */
    private state: "idle" | "open" | "stopping" = "idle";

    override write(offset: number, value: number): void {
        this.pollingLoop.forget();
        super.write(offset, value);
        if (offset === ENABLE && !this.isEnabled) this.state = "idle";
    }

    protected skipWait(event: number): void {
        this.pollingLoop.onPoll(event, this.due);
    }

    protected override task(offset: number): void {
        if (!this.isEnabled) return;
        if (offset === STARTRX || offset === STARTTX) this.start(offset === STARTRX, this.clock.now);
        else if (offset === STOP) this.askToStop();
        else if (offset === SUSPEND) this.raise(SUSPENDED);
    }

    protected override fire(at: number): void {
        const conversation = this.conversation;
        if (!conversation || this.bus.isStuck) return;
        if (this.index < 0) conversation.greet();
        else if (this.direction === RECEIVE) this.buffer[this.index] = conversation.receive();
        else conversation.send(this.buffer[this.index]);
        this.store(this.direction.amount, this.index + 1);
        if (!conversation.acknowledged) {
            this.reportRefusal(this.index < 0 ? "address" : "data");
            this.finish(at);
        }
        if (this.state === "stopping") this.stop(at);
        else if (!conversation.acknowledged) return;
        else if (this.index + 1 < this.buffer.length) this.clockByte(this.index + 1);
        else this.afterLastByte(at);
    }

    protected override stop(at: number): void {
        super.stop(at);
        this.state = "idle";
    }

    /** A byte that is on the wire is completed first. */
    private askToStop(): void {
        if (this.state !== "open") this.chip.fault("an I2C STOP with no transfer to end");
        this.state = "stopping";
        if (this.due === NEVER) this.stop(this.clock.now);
    }

    private start(isRead: boolean, at: number): void {
        this.begin(isRead, at);
        this.state = "open";
        this.direction = isRead ? RECEIVE : SEND;
        this.buffer = this.dmaBuffer(
            this.setting(this.direction.pointer),
            this.setting(this.direction.count)
        );
        this.startedAt = at;
        this.raise(this.direction.started);
        this.clockByte(-1);
    }

    private clockByte(index: number): void {
        this.index = index;
        // LASTTX comes as the last byte starts, so that byte can still be refused.
        if (this.direction === SEND && index >= 0 && index + 1 === this.buffer.length) this.raise(SEND.last);
        this.due = this.startedAt + this.cyclesFor(BITS_PER_BYTE * (index + 2) + START_AND_STOP_BITS);
    }

    private afterLastByte(at: number): void {
        const shorts = this.setting(SHORTS);
        if (this.direction === RECEIVE || this.buffer.length === 0) this.raise(this.direction.last);
        this.finish(at);
        if (shorts & this.direction.stop) this.stop(at);
        else if (this.direction !== SEND) return;
        else if (shorts & LASTTX_STARTRX) this.start(true, at);
        else if (shorts & LASTTX_SUSPEND) this.raise(SUSPENDED);
    }
}
