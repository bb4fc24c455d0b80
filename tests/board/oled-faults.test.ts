// The ways in which real panels and wires go wrong, beyond a loose cable.
import assert from "node:assert/strict";
import { test } from "node:test";
import { RegisterDevice } from "../../tools/emulator/board.ts";
import { Panel } from "../../tools/panel/panel.ts";
import { assertRecovers, assertShows, CHIPS, Job, SENSOR_ADDRESS, startRig, switchOns } from "./oled-rig.ts";
import type { TestBoard } from "./programs.ts";
import { BOOT_MS, startBoard, testOnBothBoards } from "./support.ts";

/** Every setting in each chip's table of commands, at a value that the kit does not use. */
const SHARED_MESS = "00 55 8101 a0 a5 a7 a817 c0 d309 d5f3 d911 da02 db00 af";
const MESS = {
    ssd1306: `${SHARED_MESS} 2000 21053c 220203 2331 a30810 d601 26000000 0700ff 2f 8d10 29`,
    sh1106: `${SHARED_MESS} 30 ad8a e0 d3`
};

function speedsOfPicture(board: TestBoard, picture: number): number[] {
    board.transfers.length = 0;
    board.give(picture);
    board.run(200);
    assertShows(board, picture);
    const toPanel = board.transfers.filter(({ address }) => address === board.oled.address);
    return [...new Set(toPanel.map(({ hertz }) => hertz))];
}

testOnBothBoards("a panel that holds SDA low is clocked free", async (version) => {
    const oled = Object.assign(new Panel(), { clocksToFreeData: 0 });
    const devices = [new RegisterDevice(SENSOR_ADDRESS)];
    const board = await startRig(version, { oled, devices });
    for (const clocks of [1, 5, 9]) {
        oled.clocksToFreeData = clocks;
        board.give(clocks);
        assertRecovers(board, clocks);
        assert.equal(board.pin("P19").direction, "input");
    }
    // A cable that comes back in the middle of a byte.
    oled.plugged = false;
    board.run(600);
    Object.assign(oled, { plugged: true, clocksToFreeData: 3 });
    assertRecovers(board, 9);
    assert.ok(speedsOfPicture(board, 20)[0] > 380_000);
    board.give(20, Job.echoSensor);
    board.run(100);
    assert.equal(board.takeMarks().at(-1), 90);
});

testOnBothBoards(
    "a refusal of a transfer's last byte, or of the one before, is survived",
    async (version) => {
        const board = await startRig(version, { exactWaits: true });
        for (const spare of [1, 2]) {
            board.give(spare, Job.flipScreen);
            board.run(100);
            const turns = board.marks.length;
            board.runUntil(() => board.marks.length > turns);
            // The next transfer is a whole page, unless the panel is checked first.
            board.pullCableAfter(7 + 128 - spare);
            board.runUntil(() => !board.oled.plugged);
            board.give(spare + 10);
            board.run(50);
            board.oled.plugged = true;
            assertRecovers(board, spare + 10);
        }
    }
);

void test("V2: the emulator faults on a STOP with no transfer", async () => {
    const program = "basic.pause(10); pixelPlay.flash.writeWord(0x40003014, 1, 0)";
    const board = await startBoard(program, 2);
    assert.throws(() => board.run(BOOT_MS), /STOP with no transfer/);
});

testOnBothBoards("a clone that always says that it is off is set up once", async (version) => {
    for (const status of [0x40, 0x7f]) {
        const board = await startRig(version, { oled: new Panel({ status }) });
        board.run(2000);
        assertShows(board, 0);
        assert.equal(switchOns(board), 1);
    }
});

for (const chip of CHIPS) {
    testOnBothBoards(`an ${chip} keeps no setting of the program before`, async (version) => {
        const [fresh, used] = [new Panel({ chip }), new Panel({ chip })];
        used.write(Buffer.from(MESS[chip].replaceAll(" ", ""), "hex"));
        await startRig(version, { oled: fresh });
        const board = await startRig(version, { oled: used });
        assert.deepEqual(used.settings, fresh.settings);
        assert.deepEqual(used.rows(), fresh.rows());
        assert.equal(switchOns(board), 1);
    });
}

for (const [goodBytes, what] of [
    [0, "nothing"],
    [100, "only short transfers"]
] as const) {
    testOnBothBoards(`wires that carry ${what} at 400 kHz are driven at 100`, async (version) => {
        const panel = new Panel({ chip: "sh1106", address: 0x3d });
        const oled = Object.assign(panel, { slowWires: { hertz: 100_000, goodBytes } });
        const board = await startRig(version, { oled, exactWaits: true });
        board.run(600);
        assert.equal(switchOns(board), 1);
        assert.deepEqual(speedsOfPicture(board, 7), [100_000]);

        // With shorter wires, it is fast again.
        oled.slowWires.hertz = 400_000;
        oled.powerOn();
        assertRecovers(board, 7);
        assert.ok(speedsOfPicture(board, 8)[0] > 380_000);
    });
}
