import type { Pxsim, SimBoard, SimButton, SimPin } from "./pxsim.ts";

export type PinName = `P${number}`;
export type InputName = "A" | "B" | PinName;

export interface PinState {
    /** 0 to 1023; a digital 1 is 1023. */
    value: number;
    mode: "unused" | "input" | "output";
    pull: "down" | "up" | "none";
}

export interface PinWrite {
    ms: number;
    pin: PinName;
    /** As the program wrote it: 0 or 1, or 0 to 1023 for an analog write. */
    value: number;
}

const FIRST_PIN_ID = 100;
const HIGH = 1023;
const INPUT_FLAG = 4;
const OUTPUT_FLAG = 8;
const PULLS = ["down", "up", "none"] as const;
const BUTTON_EVENT = { down: 1, up: 2, click: 3 };
const ONE_G = 1023;

export function pinName(id: number): PinName {
    return `P${id - FIRST_PIN_ID}`;
}

/** What is done to the board from outside. It outlasts a restart, as a finger on a button does. */
export class Wiring {
    readonly writes: PinWrite[] = [];
    private board!: SimBoard;
    private readonly drivenLevels = new Map<PinName, number>();
    private readonly heldButtons = new Set<"A" | "B">();
    private tiltMilliG = { x: 0, y: 0 };

    attach(pxsim: Pxsim, board: SimBoard, nowMs: () => number): void {
        this.board = board;
        for (const pin of board.edgeConnectorState.pins) if (pin) this.keepDriven(pin);
        for (const name of this.heldButtons) this.button(name).pressed = true;
        this.tilt(this.tiltMilliG.x, this.tiltMilliG.y);
        for (const writer of ["digitalWritePin", "analogWritePin"] as const) {
            const write = pxsim.pins[writer];
            pxsim.pins[writer] = (id, value) => {
                this.writes.push({ ms: nowMs(), pin: pinName(id), value });
                write(id, value);
            };
        }
    }

    hold(name: InputName, level: 0 | 1): void {
        if (name === "A" || name === "B") this.setButton(name, true);
        else this.drive(name, level * HIGH);
    }

    release(name: InputName): void {
        if (name === "A" || name === "B") this.setButton(name, false);
        else if (this.drivenLevels.delete(name)) this.pin(name).value = HIGH - this.pin(name).value;
    }

    click(name: PinName): void {
        this.pin(name).value = 0;
    }

    drive(name: PinName, level: number): void {
        this.pin(name).value = level;
        this.drivenLevels.set(name, level);
    }

    tilt(x: number, y: number): void {
        this.tiltMilliG = { x, y };
        const z = Math.round(Math.sqrt(Math.max(0, ONE_G ** 2 - x ** 2 - y ** 2)));
        // The simulator mirrors x and y between the sensor and the program.
        this.board.accelerometerState.accelerometer.update(-x, -y, -z);
    }

    state(name: PinName): PinState {
        const { value, mode, pull } = this.pin(name);
        const direction = mode & INPUT_FLAG ? "input" : "unused";
        return { value, mode: mode & OUTPUT_FLAG ? "output" : direction, pull: PULLS[pull] };
    }

    pitchPin(): PinName {
        return pinName(this.board.edgeConnectorState.pins.find((pin) => pin?.pitch)?.id ?? FIRST_PIN_ID);
    }

    /** The simulator's `setPull` overwrites the level, but a closed switch beats a pull resistor. */
    private keepDriven(pin: SimPin): void {
        const name = pinName(pin.id);
        const setPull = pin.setPull.bind(pin);
        pin.value = this.drivenLevels.get(name) ?? pin.value;
        pin.setPull = (pull) => {
            setPull(pull);
            pin.value = this.drivenLevels.get(name) ?? pin.value;
        };
    }

    private setButton(name: "A" | "B", pressed: boolean): void {
        const button = this.button(name);
        if (button.pressed === pressed) return;
        button.pressed = pressed;
        if (pressed) this.heldButtons.add(name);
        else this.heldButtons.delete(name);
        const events = pressed ? [BUTTON_EVENT.down] : [BUTTON_EVENT.up, BUTTON_EVENT.click];
        for (const event of events) this.board.bus.queue(button.id, event);
    }

    private button(name: "A" | "B"): SimButton {
        return name === "A" ? this.board.buttonPairState.aBtn : this.board.buttonPairState.bBtn;
    }

    private pin(name: PinName): SimPin {
        const pin = this.board.edgeConnectorState.getPin(FIRST_PIN_ID + Number(name.slice(1)));
        if (!pin) throw new RangeError(`The micro:bit has no pin ${name}`);
        return pin;
    }
}
