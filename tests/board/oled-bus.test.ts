import assert from "node:assert/strict";
import { refusingDevice, RegisterDevice, type Board } from "../../tools/emulator/board.ts";
import { Panel } from "../../tools/panel/panel.ts";
import {
    assertRecovers,
    assertShows,
    CHIPS,
    Job,
    longestTurnMs,
    SENSOR_ADDRESS,
    startRig,
    switchOns
} from "./oled-rig.ts";
import { testOnBothBoards } from "./support.ts";

const V1_ACCELEROMETER = 0x19;

function speedsOf(board: Board, wanted: number): number[] {
    return [
        ...new Set(board.transfers.filter(({ address }) => address === wanted).map(({ hertz }) => hertz))
    ];
}

for (const chip of CHIPS) {
    testOnBothBoards(
        `no wait for an ${chip} gives up early, at 400 kHz at most and under a tone`,
        async (version) => {
            const given = [0, Job.flipScreen + Job.dimAndHum];
            const board = await startRig(version, { oled: new Panel({ chip }), exactWaits: true, given });
            board.run(700);
            board.give(33);
            board.run(150);
            assertShows(board, 33);
            assert.equal(switchOns(board), 1);
            assert.ok(board.transfers.every(({ address, acknowledged }) => acknowledged || address !== 0x3c));
            assert.equal(Math.max(...speedsOf(board, 0x3c)), version === 1 ? 400_000 : 390_000);
        }
    );
}

testOnBothBoards("a still picture costs only a presence check, twice a second", async (version) => {
    const board = await startRig(version);
    board.transfers.length = 0;
    board.run(2000);
    const bytes = board.transfers.reduce((sum, transfer) => sum + transfer.bytes.length, 0);
    assert.ok(bytes > 0 && bytes <= 12, `${bytes} bytes`);
    assertShows(board, 0);
});

testOnBothBoards(
    "a second device is spoken to at its own speed, with the panel on or off",
    async (version) => {
        const given = [0, Job.flipScreen + Job.echoSensor];
        const board = await startRig(version, { devices: [new RegisterDevice(SENSOR_ADDRESS)], given });
        board.run(600);
        board.pullCableAfter(300);
        board.run(1200);
        board.oled.plugged = true;
        board.give(5, Job.echoSensor);
        assertRecovers(board, 5);
        board.run(600);
        assert.deepEqual(speedsOf(board, SENSOR_ADDRESS), [100_000]);
        assert.deepEqual([...new Set(board.takeMarks())], [90]);
    }
);

testOnBothBoards("core's calls to a missing device do not disturb the panel", async (version) => {
    const board = await startRig(version, { given: [0, Job.flipScreen + Job.echoSensor] });
    board.run(600);
    board.give(5);
    board.run(600);
    assertShows(board, 5);
    assert.equal(switchOns(board), 1);
});

testOnBothBoards("the accelerometer works between pictures, which on V1 share its bus", async (version) => {
    const board = await startRig(version, { given: [0, Job.flipScreen + Job.readTilt] });
    for (const x of [600, -300]) {
        board.setTilt({ x });
        board.run(600);
        assert.ok(Math.abs(board.takeMarks().at(-1) - x) < 20);
    }
    board.give(9, Job.readTilt);
    board.run(200);
    assertShows(board, 9);
    assert.equal(switchOns(board), 1);
    assert.deepEqual(speedsOf(board, V1_ACCELEROMETER), version === 1 ? [100_000] : []);
});

testOnBothBoards(
    "a device at 0x3C that refuses data stalls nothing, and hides no panel at 0x3D",
    async (version) => {
        const oled = Object.assign(new Panel({ address: 0x3d }), { plugged: false });
        const board = await startRig(version, { oled, devices: [refusingDevice(0x3c)], exactWaits: true });
        assert.ok(longestTurnMs(board, 2000) < 20);
        assert.ok(board.transfers.filter(({ address }) => address === 0x3c).length <= 18);
        oled.plugged = true;
        assertRecovers(board, 0);
    }
);
