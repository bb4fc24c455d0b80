// One program runs in the simulator, which uses the routine's TypeScript body, and on the boards, which use its
// assembly. It makes its own seeded random input.
import assert from "node:assert/strict";
import { startSimulator } from "../../tools/simulator/simulator.ts";
import { serialLines, startBoard, testOnBothBoards } from "./support.ts";

const CASES = 400;

const PROGRAM = `namespace pixelPlay {
    let seed = 77
    function below(limit: number) {
        seed = (Math.imul(seed, 1103515245) + 12345) & 0x3fffffff
        return (seed >> 10) % limit
    }
    function noise(length: number) {
        const buffer = control.createBuffer(length)
        for (let at = 0; at < length; at++) buffer[at] = below(256)
        return buffer
    }

    // It is longer than a picture, so that a write past the end shows.
    const pixels = noise(1024 + 136)
    const dots = noise(300)
    for (let i = 0; i < ${CASES}; i++) {
        const width = below(20) == 0 ? below(2) * 140 : 1 + below(12), height = width > 12 ? 7 : below(34)
        const size = below(2) == 0 ? 1 : 1 + below(below(8) == 0 ? 64 : 9), frame = below(3)
        const length = 8 + (frame + 1) * width * ((height + 7) >> 3) - (below(20) == 0 ? 1 : 0)
        const drawing = dots.slice(below(100), length)
        drawing[2] = width
        drawing[4] = height
        const left = below(132 + width * size) - width * size - 2, top = below(68 + height * size) - height * size - 2
        const style = below(4) + below(2) * board.MIRRORED + ((size - 1) << board.SIZE_SHIFT) + (frame << board.FRAME_SHIFT)
        board.copyDots(pixels, drawing, left, (top << board.TOP_SHIFT) + style)
        serial.writeLine([width, height, left, top, style, pixels.hash(24)].join(" "))
        basic.pause(1)
    }
    serial.writeLine("done")
}`;

testOnBothBoards("the assembly that copies dots does what its TypeScript body does", async (version) => {
    const simulator = await startSimulator(PROGRAM);
    await simulator.advance(5 * CASES);
    const board = await startBoard(PROGRAM, version);
    board.runUntil(() => board.serial.includes("done"), 60_000, 100);
    board.run(20);
    assert.deepEqual(serialLines(board), simulator.serial);
    const pictures = new Set(simulator.serial.map((line) => line.split(" ").at(-1)));
    assert.ok(pictures.size > CASES / 2, `only ${pictures.size} calls drew anything`);
});
