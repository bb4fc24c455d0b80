// The parts of MakeCode's simulator that are used here, and a way to load it without a browser.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import { builtFolders } from "../build/toolchain.ts";

export interface SimBuffer {
    data: Uint8Array;
}

export interface SimPin {
    id: number;
    /** 0 to 1023. */
    value: number;
    mode: number;
    pull: number;
    pitch: boolean;
    setPull: (this: SimPin, pull: number) => void;
}

export interface SimButton {
    id: number;
    pressed: boolean;
}

export interface SimMessage {
    type: string;
    command?: string;
    channel?: string;
    data?: Uint8Array;
    /** Of a radio packet. */
    payload?: { groupId: number; bufferData: Uint8Array };
    rssi?: number;
}

export interface RunMessage {
    type: "run";
    code: string;
    storedState: Record<string, string>;
    yieldDelay: number;
}

export interface SimBoard {
    /** A letter, and then the serial number. */
    id: string;
    runOptions: RunMessage;
    radioState: { band: number; groupId: number };
    bus: { queue(id: number, event: number): void };
    buttonPairState: { aBtn: SimButton; bBtn: SimButton };
    edgeConnectorState: { pins: (SimPin | null)[]; getPin(id: number): SimPin | undefined };
    accelerometerState: { accelerometer: { update(x: number, y: number, z: number): void } };
    ledMatrixState: { image: { get(x: number, y: number): number | undefined } };
    writeSerial: (text: string) => void;
    receiveMessage(message: SimMessage): void;
}

export interface SimRuntime {
    board: SimBoard;
    /** The top frame of each paused fiber. */
    otherFrames: unknown[];
    errorHandler: (error: Error) => void;
    run(done: () => void): void;
    kill(): void;
}

export interface Pxsim {
    Runtime: { new (message: RunMessage): SimRuntime; postMessage: (message: SimMessage) => void };
    AudioContextManager: Record<"stop" | "stopAll" | "setCurrentToneGain", () => void> & {
        tone: (hertz: number) => void;
    };
    BufferMethods: {
        createBuffer(size: number): SimBuffer;
        getByte: (buffer: SimBuffer, index: number) => number;
        setByte: (buffer: SimBuffer, index: number, value: number) => void;
    };
    sendBufferAsm: (buffer: SimBuffer, pinId: number) => void;
    control: { micros: () => number };
    pins: {
        digitalWritePin: (id: number, value: number) => void;
        analogWritePin: (id: number, value: number) => void;
        i2cWriteBuffer: (address: number, buffer: SimBuffer) => number;
        i2cReadBuffer: (address: number, size: number) => SimBuffer;
    };
}

/** The globals through which the simulator reaches time and chance. */
export interface World {
    setTimeout: (callback: () => void, ms?: number) => unknown;
    setInterval: (callback: () => void, ms: number) => unknown;
    clearTimeout: (timer: never) => void;
    clearInterval: (timer: never) => void;
    Date: { new (): object; now(): number };
    performance: { now(): number };
    Math: Math;
}

function ignore(): void {
    // There is no page to listen to, and all that a program prints also goes to its serial port.
}

const page = {
    navigator: { userAgent: "", platform: "" },
    location: { href: "", hash: "", search: "" },
    document: { addEventListener: ignore },
    console: { log: ignore, debug: ignore, info: ignore, warn: ignore, error: ignore },
    addEventListener: ignore
};

let evaluate: ((...globals: unknown[]) => Pxsim) | undefined;

/**
 * A fresh copy of the simulator. Its globals are the parameters of one function, which is several times
 * faster than a `vm` context, where every use of a global name leaves the JavaScript engine.
 */
export function loadPxsim(world: World): Pxsim {
    const globals = { ...page, ...world, window: { ...page, ...world } };
    if (!evaluate) {
        const { core, target } = builtFolders();
        const scripts = [join(core, "pxtsim.js"), join(target, "sim.js")].map((path) =>
            readFileSync(path, "utf8")
        );
        evaluate = compileFunction(
            `${scripts.join("\n;")}\n;return pxsim;`,
            Object.keys(globals)
        ) as () => Pxsim;
    }
    return evaluate(...Object.values(globals));
}
