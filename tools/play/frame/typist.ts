import type { Control, Picture } from "../protocol.ts";
import { asksForInitials, readInitial } from "./reading.ts";

const LETTERS = 26;
const CODE_OF_A = 65;
/** A tap that has changed nothing after this many samples of the keys was ignored. */
const PATIENCE_SAMPLES = 40;

/** Enters typed initials as a player would: turns a letter while watching the screen, then fires. */
export class Typist {
    private readonly tap: (control: Control) => void;
    private readonly keys: string[] = [];
    private picture: Picture = [];
    private lastTap = { seen: "", samplesSince: 0 };

    constructor(tap: (control: Control) => void) {
        this.tap = tap;
    }

    /** @param key a capital letter, "Enter" or "Backspace" */
    type(key: string): void {
        this.keys.push(key);
    }

    see(picture: Picture): void {
        this.picture = picture;
    }

    /** Call it at each sample of the keys at which no tap is under way. */
    act(): void {
        if (this.keys.length > 0 && !asksForInitials(this.picture)) this.keys.length = 0;
        const initial = this.keys.length > 0 ? readInitial(this.picture) : undefined;
        if (!initial) return;
        const seen = JSON.stringify(initial);
        if (seen === this.lastTap.seen && ++this.lastTap.samplesSince < PATIENCE_SAMPLES) return;
        this.lastTap = { seen, samplesSince: 0 };
        this.tap(this.nextControl(initial.letter));
    }

    private nextControl(shownLetter: number): Control {
        const [key] = this.keys;
        const turns =
            key.length === 1 ? (key.charCodeAt(0) - CODE_OF_A - shownLetter + LETTERS) % LETTERS : 0;
        if (turns > 0) return turns <= LETTERS / 2 ? "down" : "up";
        this.keys.shift();
        return key === "Backspace" ? "left" : "fire";
    }
}
