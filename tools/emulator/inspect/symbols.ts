import { flashImage } from "../image.ts";
import { MODELS, type Version } from "../models.ts";
import { Code } from "./code.ts";

export interface CodeSymbol {
    name: string;
    address: number;
}

/** The compiler's label for a TypeScript function is its name and a serial number. */
const SERIAL_NUMBER = /__P\d+$/;
/** Labels within a function, and those of constants. */
const INNER_LABEL = /^\.|__P\d+_|^_(ldlit|str|hex|dbl|img)|^_\w+_\d+_\d+$/;
const NEAR_BYTES = 256;
const WIDE_INSTRUCTIONS = ["bl", "bb"];
const ITEM_BYTES: Record<string, number | undefined> = { ".word": 4, ".short": 2, ".byte": 1 };

function roundUp(address: number, multiple: number): number {
    return Math.ceil(address / multiple) * multiple;
}

/** Each escape in a string is one byte, and a zero ends it. */
function stringBytes(operands: string): number {
    return operands.slice(1, operands.lastIndexOf('"')).replace(/\\(x..|u....|.)/g, "?").length + 1;
}

function addressAfter(address: number, operation: string, operands: string): number {
    const values = operands.replace(/;.*/, "").trim();
    if (operation === ".startaddr") return Number(values);
    if (operation === ".balign") return roundUp(address, Number(values));
    if (operation === ".hex") return address + values.replaceAll(" ", "").length / 2;
    if (operation === ".space") return address + parseInt(values);
    if ([".string", ".asciz"].includes(operation)) return roundUp(address + stringBytes(operands), 2);
    if (/^[.@]/.test(operation))
        return roundUp(address + (ITEM_BYTES[operation] ?? 0) * values.split(",").length, 2);
    return address + (WIDE_INSTRUCTIONS.includes(operation) ? 4 : 2);
}

/**
 * The addresses of a program's functions. Its assembly listing has none, so they are counted from its lines, and
 * every call is checked against the .hex. The calls also give away the runtime functions that the program uses.
 */
export class Symbols {
    /** In order of address. */
    readonly all: CodeSymbol[];

    private readonly programStart: number;

    constructor({ assembly, hex }: { assembly: string; hex: string }, version: Version) {
        const code = new Code(flashImage(hex, MODELS[version]));
        const names = new Map<string, number>();
        let address = 0;
        for (const line of assembly.split("\n")) {
            const [, label, operation, operands] = /^\s*(?:([\w.$]+):)?\s*([^\s;]*)\s*(.*)/.exec(line) ?? [];
            if (label && !INNER_LABEL.test(label)) names.set(label, address);
            if (operation === "bl") {
                const target = code.callTarget(address);
                if (target === undefined)
                    throw new Error(`The listing does not match the .hex at: ${line.trim()}`);
                if (operands.includes("::")) names.set(operands.split(/\s/)[0], target);
            }
            if (operation) address = addressAfter(address, operation, operands);
        }
        this.programStart = Number(/\.startaddr (\w+)/.exec(assembly)?.[1]);
        this.all = [...names]
            .map(([label, address]) => ({ name: label.replace(SERIAL_NUMBER, ""), address }))
            .sort((first, second) => first.address - second.address);
    }

    /** The address of `mark`, `pixelOled.plot`, an assembly label, or a runtime function such as `led::plot`. */
    addressOf(name: string): number {
        const matches = this.all.filter((symbol) => symbol.name === name.replaceAll(".", "_"));
        if (matches.length === 1) return matches[0].address;
        throw new Error(`The program has ${matches.length} functions named ${name}.`);
    }

    /**
     * The function that holds an address. Only the starts of some runtime functions are known, so a name that
     * begins with "near" is a guess, and code far from any of them is named by its address.
     */
    nameAt(address: number): string {
        const symbol = this.all.findLast((candidate) => candidate.address <= address);
        if (symbol && address >= this.programStart) return symbol.name;
        if (symbol && address - symbol.address < NEAR_BYTES) return `near ${symbol.name}`;
        return `runtime 0x${(address - (address % NEAR_BYTES)).toString(16)}`;
    }

    /** Sums a `Board.takeProfile()` by function, the costliest first. */
    summarise(profile: Map<number, number>): { name: string; cycles: number }[] {
        const totals = new Map<string, number>();
        for (const [address, cycles] of profile) {
            const name = this.nameAt(address);
            totals.set(name, (totals.get(name) ?? 0) + cycles);
        }
        return [...totals].map(([name, cycles]) => ({ name, cycles })).sort((a, b) => b.cycles - a.cycles);
    }
}
