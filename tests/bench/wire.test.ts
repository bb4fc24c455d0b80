import assert from "node:assert/strict";
import { test } from "node:test";
import { Wire } from "../../tools/bench/wire.ts";

const SWITCH_ON = [0x00, 0x8d, 0x14, 0xaf];
const BYTE_MS = 0.0225;

function write(startMs: number, bytes: number[], hertz = 400_000) {
    return {
        startMs,
        endMs: startMs,
        address: 0x3c,
        bytes: Uint8Array.from(bytes),
        hertz,
        isRead: false,
        acknowledged: true
    };
}

const atCorner = (ms: number, bytes: number[]) =>
    write(ms, [0x80, 0xb0, 0x80, 0x00, 0x80, 0x10, 0x40, ...bytes]);

test("the wire limit counts the bytes that changed, and not those that were sent", () => {
    const wire = new Wire([
        write(0, SWITCH_ON),
        atCorner(1, [1, 2, 3, 4]),
        atCorner(10, [9, 2, 3, 9]),
        atCorner(20, [9, 2])
    ]);
    wire.limitUpTo(5);
    assert.equal(wire.limitUpTo(15), 2 * BYTE_MS);
    assert.equal(wire.limitUpTo(25), 0);
});

test("a bus above 400 kHz stops the benchmark", () => {
    assert.throws(() => new Wire([write(0, SWITCH_ON, 1_000_000)]).limitUpTo(1), /1000000 Hz/);
});
