import type { Pxsim, SimRuntime } from "../../simulator/pxsim.ts";
import { Wiring } from "../../simulator/wiring.ts";
import { PAGE_PAD } from "../pad.ts";
import type { Control } from "../protocol.ts";
import { onceAtPause } from "./timers.ts";

// The kit believes a release after three samples.
const SHORTEST_HOLD_SAMPLES = 5;

export interface PolledPxsim extends Pxsim {
    runtime: SimRuntime & { updateDisplay(): void };
    pins: Pxsim["pins"] & { digitalReadPin: (id: number) => number };
}

/**
 * Holds the buttons of the board and of its gamepad. A busy browser can deliver several taps at once and
 * stall the program for any time, so changes keep their order, and each waits until the program has seen
 * the last one of its button.
 */
export class Fingers {
    private readonly pxsim: PolledPxsim;
    private readonly wiring = new Wiring();
    private readonly waiting: { control: Control; isDown: boolean }[] = [];
    private samples = 0;
    /** The sample from which each button may change again. */
    private readonly freeFrom = new Map<Control, number>();

    /** @param onRest is called at each sample after the program has seen every change */
    constructor(pxsim: PolledPxsim, onRest: () => void) {
        this.pxsim = pxsim;
        const read = pxsim.pins.digitalReadPin;
        const noteSample = onceAtPause(() => {
            this.samples++;
            this.move();
            if (this.samples >= Math.max(...this.freeFrom.values())) onRest();
        });
        pxsim.pins.digitalReadPin = (id) => {
            noteSample();
            return read(id);
        };
    }

    /** Call it for each new run of a program. */
    attach(): void {
        this.wiring.attach(this.pxsim, this.pxsim.runtime.board, () => performance.now());
    }

    set(control: Control, isDown: boolean): void {
        this.waiting.push({ control, isDown });
        this.move();
    }

    private move(): void {
        while (this.waiting.length > 0) {
            const { control, isDown } = this.waiting[0];
            if (this.samples < (this.freeFrom.get(control) ?? 0)) return;
            this.waiting.shift();
            this.freeFrom.set(control, this.samples + SHORTEST_HOLD_SAMPLES);
            const input = PAGE_PAD.inputs[control];
            if (isDown) this.wiring.hold(input, 0);
            else this.wiring.release(input);
            this.pxsim.runtime.updateDisplay();
        }
    }
}
