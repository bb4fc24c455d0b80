// A stand-in for the editor's display-shield panel, which speaks JSON over simulator messages.
import { HEIGHT, WIDTH } from "../panel/panel.ts";

export const SHIELD_CHANNEL = "microbit-apps/display-shield";
export const SHIELD_WIDTH = 160;
export const SHIELD_HEIGHT = 120;

export type ShieldKey = "left" | "right" | "up" | "down" | "a" | "b" | "menu" | "power";

interface Payload {
    type: string;
    data?: string;
    isWipe?: boolean;
}

const PALETTE_BYTES = 48;
const HALF_BRIGHT = (3 * 255) / 2;

export class Shield {
    /** The time and type of each message that would make the editor open the panel. */
    readonly messages: { ms: number; type: string }[] = [];
    /** 16 colours, as red, green and blue bytes. */
    palette: Uint8Array = new Uint8Array(PALETTE_BYTES);
    /** A closed panel, or one that is still loading, neither hears nor answers. */
    isOpen: boolean;

    private imageBase64: string | undefined;
    private readonly deliver: (bytes: Uint8Array) => void;

    constructor(isOpen: boolean, deliver: (bytes: Uint8Array) => void) {
        this.isOpen = isOpen;
        this.deliver = deliver;
    }

    /** Sends any message to the program. */
    send(payload: object): void {
        this.deliver(new TextEncoder().encode(JSON.stringify(payload)));
    }

    receive(bytes: Uint8Array, ms: number): void {
        const { type, data = "", isWipe } = JSON.parse(new TextDecoder().decode(bytes)) as Payload;
        if (!isWipe) this.messages.push({ ms, type });
        if (!this.isOpen) return;
        if (type === "initialize") this.send({ type: "display-on" });
        else if (type === "set-palette") this.palette = decode(data, PALETTE_BYTES);
        else if (type === "show-image") this.imageBase64 = data;
    }

    /** The last picture: 160x120 palette indexes, row by row. */
    image(): Uint8Array | undefined {
        return this.imageBase64 === undefined
            ? undefined
            : decode(this.imageBase64, SHIELD_WIDTH * SHIELD_HEIGHT);
    }

    /** The middle 128 columns of the last picture, in the form of `Panel.rows()`: a bright colour is "#". */
    rows(height = HEIGHT): string[] {
        const image = this.image();
        if (!image) throw new Error("The panel has received no picture");
        const [left, top] = [(SHIELD_WIDTH - WIDTH) / 2, (SHIELD_HEIGHT - height) / 2];
        return Array.from({ length: height }, (_, y) => {
            const start = (top + y) * SHIELD_WIDTH + left;
            return Array.from(image.subarray(start, start + WIDTH), (colour) => this.shade(colour)).join("");
        });
    }

    private shade(colour: number): string {
        const [red, green, blue] = this.palette.subarray(colour * 3);
        return red + green + blue > HALF_BRIGHT ? "#" : ".";
    }
}

function decode(base64: string, length: number): Uint8Array {
    const bytes = Buffer.from(base64, "base64");
    if (bytes.length !== length) throw new Error(`The panel takes ${length} bytes here, not ${bytes.length}`);
    return Uint8Array.from(bytes);
}
