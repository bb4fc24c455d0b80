import type { Pxsim, SimRuntime } from "../../simulator/pxsim.ts";
import { Wiring } from "../../simulator/wiring.ts";
import { PAGE_PAD } from "../pad.ts";
import { CONTROLS, type Control } from "../protocol.ts";
import { onceAtPause } from "./timers.ts";

// The kit believes a release after three samples.
const SHORTEST_HOLD_SAMPLES = 5;

export interface PolledPxsim extends Pxsim {
    runtime: SimRuntime & { updateDisplay(): void };
    pins: Pxsim["pins"] & { digitalReadPin: (id: number) => number };
}

/**
 * Holds the buttons of the board and of its gamepad. A busy browser can deliver several taps at once and
 * stall the program for any time, so each change waits until the program has seen the one before.
 */
export class Fingers {
    private readonly pxsim: PolledPxsim;
    private readonly wiring = new Wiring();
    private readonly fingers = CONTROLS.map((control) => ({
        control,
        waiting: [] as boolean[],
        samplesLeft: 0
    }));

    constructor(pxsim: PolledPxsim) {
        this.pxsim = pxsim;
        const read = pxsim.pins.digitalReadPin;
        const noteSample = onceAtPause(() => {
            for (const finger of this.fingers) finger.samplesLeft--;
            this.move();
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
        this.fingers[CONTROLS.indexOf(control)].waiting.push(isDown);
        this.move();
    }

    private move(): void {
        for (const finger of this.fingers) {
            if (finger.samplesLeft > 0 || finger.waiting.length === 0) continue;
            finger.samplesLeft = SHORTEST_HOLD_SAMPLES;
            const input = PAGE_PAD.inputs[finger.control];
            if (finger.waiting.shift()) this.wiring.hold(input, 0);
            else this.wiring.release(input);
            this.pxsim.runtime.updateDisplay();
        }
    }
}
