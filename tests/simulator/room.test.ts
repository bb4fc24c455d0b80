import assert from "node:assert/strict";
import { test } from "node:test";
import { PixelMatrix } from "../../tools/matrix/pixel-matrix.ts";
import { SimulatorRoom } from "../../tools/simulator/room.ts";
import { startSimulator } from "../../tools/simulator/simulator.ts";

const CHATTER = {
    kit: false,
    files: {
        "main.ts": `
            radio.onReceivedNumber(n => serial.writeLine(n + " " + radio.receivedPacket(RadioPacketProperty.SignalStrength)))
            input.onButtonPressed(Button.A, () => radio.sendNumber(control.deviceSerialNumber()))
            input.onButtonPressed(Button.B, () => radio.setFrequencyBand(30))
            const pixels = control.createBuffer(27)
            pixels[24] = 255
            light.sendWS2812Buffer(pixels, DigitalPin.P0)`
    }
};

test("simulators in a room hear each other, unless they are out of range or on another band", async () => {
    const boards = [];
    for (const seed of [1, 2, 3, 4]) boards.push(await startSimulator(CHATTER, { seed }));
    const room = new SimulatorRoom(boards);
    room.outOfRange.add(boards[2]);
    await boards[3].tap("B");
    await boards[0].tap("A");
    await room.advance(20);
    assert.deepEqual(
        boards.map(({ serial }) => serial),
        [[], ["1 -50"], [], []]
    );
    room.switchOn(boards[3]);
    await boards[1].tap("A");
    await room.advanceUntil(() => boards[3].serial.includes("2 -50"), 20);
});

test("a matrix shows what the simulator sends to its pin, by its wiring, and knows its current", async () => {
    const matrices = [new PixelMatrix(), new PixelMatrix({ zigzag: true }), new PixelMatrix({ pin: "P1" })];
    for (const matrix of matrices) await startSimulator(CHATTER, { matrix });
    assert.deepEqual(
        matrices.map((matrix) => [matrix.rows()[1], matrix.milliamps]),
        [
            ["g.......", 84],
            [".......g", 84],
            ["........", 64]
        ]
    );
});
