import type { InputName } from "../simulator/wiring.ts";
import type { Control } from "./protocol.ts";

/** The gamepad that the page's programs are built for. It has a button to ground for each direction and for fire. */
export const PAGE_PAD: { name: string; inputs: Record<Control, InputName> } = {
    name: "KitronikGame",
    inputs: { left: "P12", right: "P13", up: "P8", down: "P14", fire: "P15", a: "A", b: "B" }
};
