import assert from "node:assert/strict";
import { test } from "node:test";
import { refusingDevice, RegisterDevice, type Board } from "../../tools/emulator/board.ts";
import { Panel } from "../../tools/panel/panel.ts";
import { BOOT_MS, serialLines, startBoard, testOnBothBoards, withoutKit } from "./support.ts";

/** Switches the panel on, lights 100 columns of its top page, and prints the status of both writes. */
const STRIPE = withoutKit(`
    const stripe = pins.createBuffer(101); stripe.fill(0xff); stripe[0] = 0x40
    serial.writeLine("" + pins.i2cWriteBuffer(0x3c, hex\`008d14a1c8af\`.slice(0)))
    serial.writeLine("" + pins.i2cWriteBuffer(0x3c, stripe))`);

const oledTransfers = (board: Board) => board.transfers.filter(({ address }) => address === 0x3c);
const runBothWrites = (board: Board, limitMs = 2000) =>
    board.runUntil(() => serialLines(board).length === 2, limitMs);

testOnBothBoards("a write reaches the panel and takes its time on the wire", async (version) => {
    for (const exactWaits of [false, true]) {
        const oled = new Panel();
        const board = await startBoard(STRIPE, version, { oled, exactWaits });
        runBothWrites(board);
        assert.deepEqual(serialLines(board), ["0", "0"]);
        assert.ok(oled.rows()[7].startsWith("#".repeat(100)));
        const { startMs, endMs, hertz, bytes, acknowledged } = oledTransfers(board)[1];
        assert.deepEqual([hertz, bytes.length, acknowledged], [100_000, 101, true]);
        const wireMs = (102 * 9) / 100;
        assert.ok(endMs - startMs >= wireMs && endMs - startMs < wireMs * 1.06);
    }
});

testOnBothBoards("writes fail with no panel, or with a device that refuses data", async (version) => {
    for (const devices of [[], [refusingDevice(0x3c)]]) {
        const board = await startBoard(STRIPE, version, { devices });
        runBothWrites(board);
        assert.deepEqual(serialLines(board), ["-1010", "-1010"]);
        assert.ok(
            oledTransfers(board).every(({ acknowledged, bytes }) => !acknowledged && bytes.length === 0)
        );
    }
});

testOnBothBoards("the panel keeps the bytes that came before its cable was pulled", async (version) => {
    const [oled, expected] = [new Panel(), new Panel()];
    const board = await startBoard(STRIPE, version, { oled });
    board.pullCableAfter(6 + 1 + 40);
    runBothWrites(board);
    expected.write([0x00, 0x8d, 0x14, 0xa1, 0xc8, 0xaf]);
    expected.write([0x40, ...Array(40).fill(0xff)]);
    assert.deepEqual(serialLines(board), ["0", "-1010"]);
    assert.deepEqual(oled.rows(), expected.rows());
    assert.equal(oled.plugged, false);
});

testOnBothBoards("nothing crosses a stuck bus until it is freed", async (version) => {
    const oled = new Panel();
    const board = await startBoard(STRIPE, version, { oled });
    board.hold("P20");
    board.run(2000);
    assert.equal(oled.isOn, false);
    assert.ok(!serialLines(board).includes("0"));
    board.release("P20");
    runBothWrites(board.powerCycle());
    assert.equal(oled.isOn, true);
});

testOnBothBoards("a second device shares the bus, and both can be read", async (version) => {
    const program = withoutKit(`
        pins.i2cWriteBuffer(0x50, hex\`10abcd\`.slice(0))
        pins.i2cWriteBuffer(0x50, hex\`10\`.slice(0), true)
        serial.writeLine(pins.i2cReadBuffer(0x50, 2).toHex() + " " + pins.i2cReadBuffer(0x3c, 1).toHex())`);
    const sensor = new RegisterDevice(0x50);
    const board = await startBoard(program, version, {
        oled: new Panel({ chip: "sh1106" }),
        devices: [sensor]
    });
    board.run(BOOT_MS);
    assert.deepEqual(serialLines(board), ["abcd 48"]);
    assert.equal(sensor.registers[0x11], 0xcd);
});

test("V2: sending straight from flash is a fault", async () => {
    const board = await startBoard(withoutKit("pins.i2cWriteBuffer(0x3c, hex`00af`)"), 2, {
        oled: new Panel()
    });
    assert.throws(() => board.run(BOOT_MS), /DMA at 0x\w+, which is not in RAM/);
});
