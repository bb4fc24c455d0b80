import type { Panel } from "../panel/panel.ts";
import { Dice } from "./dice.ts";

const KEYS = ["A", "B", "A", "B", "P8", "P12", "P13", "P14", "P15", "P16"] as const;
const ANALOG_PINS = ["P0", "P1", "P2"] as const;

type Key = (typeof KEYS)[number];

export interface Controls {
    hold(key: Key, level: 0 | 1): void;
    release(key: Key): void;
    setAnalog(pin: (typeof ANALOG_PINS)[number], level: number): void;
}

/** A child who presses everything, and pulls the OLED's cable out. */
export class Hands {
    private readonly dice: Dice;

    constructor(
        seed: number,
        private readonly controls: Controls,
        private readonly panel: Panel
    ) {
        this.dice = new Dice(seed);
    }

    fidget(): void {
        const { dice, controls, panel } = this;
        controls.hold(dice.pick(KEYS), dice.chance(80) ? 0 : 1);
        for (const key of dice.several(KEYS, 3)) controls.release(key);
        if (dice.chance(30)) controls.setAnalog(dice.pick(ANALOG_PINS), dice.between(0, 1023));
        if (dice.chance(10)) panel.plugged = true;
        if (!dice.chance(1)) return;
        panel.plugged = false;
        panel.powerOn();
    }

    letGo(): void {
        for (const key of KEYS) this.controls.release(key);
        for (const pin of ANALOG_PINS) this.controls.setAnalog(pin, 512);
        this.panel.plugged = true;
    }
}
