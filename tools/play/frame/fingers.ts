import type { Pxsim, SimRuntime } from "../../simulator/pxsim.ts";
import { Wiring, type InputName } from "../../simulator/wiring.ts";
import { PAGE_PAD } from "../pad.ts";
import type { Control } from "../protocol.ts";

// The program polls its keys, and a busy browser can deliver a press and its release together.
// One long wait would not do: a stall could use it up before the program has had its turns.
const SHORTEST_HOLD_TICKS = 8;
const TICK_MS = 4;

export interface DrawnRuntime extends SimRuntime {
    updateDisplay(): void;
}

/** Holds the buttons of the board and of its gamepad. */
export class Fingers {
    private readonly wiring = new Wiring();
    private readonly turns = new Map<InputName, Promise<unknown>>();
    private runtime!: DrawnRuntime;

    attach(pxsim: Pxsim, runtime: DrawnRuntime): void {
        this.runtime = runtime;
        this.wiring.attach(pxsim, runtime.board, () => performance.now());
    }

    /** Every press and every release lasts long enough to be seen, in the order that they came. */
    set(control: Control, isDown: boolean): void {
        const input = PAGE_PAD.inputs[control];
        const turn = (this.turns.get(input) ?? Promise.resolve()).then(async () => {
            if (isDown) this.wiring.hold(input, 0);
            else this.wiring.release(input);
            this.runtime.updateDisplay();
            for (let tick = 0; tick < SHORTEST_HOLD_TICKS; tick++)
                await new Promise((done) => setTimeout(done, TICK_MS));
        });
        this.turns.set(input, turn);
    }
}
