import assert from "node:assert/strict";
import { Panel } from "../../tools/panel/panel.ts";
import { assertRecovers, assertShows, CHIPS, Job, longestTurnMs, startRig } from "./oled-rig.ts";
import type { TestBoard } from "./programs.ts";
import { testOnBothBoards } from "./support.ts";

const PAGE_TRANSFER_BYTES = 7 + 128;

function bytesWritten(board: TestBoard): number {
    const writes = board.transfers.filter(({ address, isRead }) => address === board.oled.address && !isRead);
    return writes.reduce((sum, { bytes }) => sum + bytes.length, 0);
}

/** Asks for a new picture. The panel keeps its power, and so stays in the middle of whatever it was told. */
function pullAndReplug(board: TestBoard, bytes: number, jobs: number): void {
    board.give(bytes, jobs);
    board.pullCableAfter(bytes);
    board.runUntil(() => !board.oled.plugged, 600, 5);
    board.run(100);
    board.oled.plugged = true;
    assertRecovers(board, bytes, `after a pull at byte ${bytes}, the picture`);
}

for (const chip of CHIPS) {
    testOnBothBoards(
        `an ${chip} survives a pull at any byte of its set-up, probe and picture`,
        async (version) => {
            const board = await startRig(version, { oled: new Panel({ chip }) });
            const total = bytesWritten(board);
            const picture = board.transfers.findIndex(({ bytes }) => bytes.length === PAGE_TRANSFER_BYTES);
            board.transfers.length = picture;
            const pictureStart = bytesWritten(board);
            for (let bytes = 1; bytes < pictureStart + 8 * PAGE_TRANSFER_BYTES + 2; bytes++) {
                // Past the probe, the SH1106's margins and the picture repeat one kind of transfer.
                const isNearEdge = [0, 8 * PAGE_TRANSFER_BYTES].some(
                    (at) => Math.abs(bytes - pictureStart - at) < 9
                );
                if (bytes > 72 && !isNearEdge && bytes % 97 !== 0) continue;
                board.oled.powerOn();
                pullAndReplug(board, bytes, Job.setUpAfresh);
            }
            assert.ok(pictureStart > 30 && total > pictureStart + 8 * PAGE_TRANSFER_BYTES);
        }
    );

    testOnBothBoards(
        `an ${chip} gets a still picture and its contrast back after a brown-out`,
        async (version) => {
            const board = await startRig(version, { oled: new Panel({ chip }), given: [0, Job.dimAndHum] });
            for (const waitMs of [0, 170, 490]) {
                board.run(waitMs);
                board.oled.powerOn();
                assertRecovers(board, 0);
                assert.equal(board.oled.contrast, 9);
            }
        }
    );
}

testOnBothBoards("a pull at any byte of a small update is made good", async (version) => {
    const board = await startRig(version);
    for (let bytes = 1; bytes <= 20; bytes++) pullAndReplug(board, bytes, 0);
});

testOnBothBoards("a brown-out in the middle of an animation is made good", async (version) => {
    const board = await startRig(version, { given: [0, Job.flipScreen] });
    board.oled.powerOn();
    board.runUntil(() => board.oled.isOn, 2000, 25);
    board.give(1);
    board.run(200);
    assertShows(board, 1);
});

testOnBothBoards("without a panel nothing stalls, and any panel can be plugged in later", async (version) => {
    const oled = Object.assign(new Panel({ chip: "sh1106", address: 0x3d }), { plugged: false });
    const board = await startRig(version, { oled, exactWaits: true });
    assert.ok(longestTurnMs(board, 2000) < 20);
    oled.plugged = true;
    assertRecovers(board, 0);

    board.run(50);
    oled.plugged = false;
    board.give(40);
    assert.ok(longestTurnMs(board, 2000) < 25);
    oled.powerOn();
    oled.plugged = true;
    assertRecovers(board, 40);
});

for (const [pin, line] of [
    ["P19", "clock"],
    ["P20", "data"]
] as const) {
    testOnBothBoards(
        `a ${line} line that sticks low costs moments, and the picture comes back`,
        async (version) => {
            const board = await startRig(version, { given: [0, Job.flipScreen] });
            board.hold(pin);
            board.give(7);
            const [firstMs, laterMs] = [longestTurnMs(board, 600), longestTurnMs(board, 1500)];
            assert.ok(firstMs < 120 && laterMs < 30, `turns took ${firstMs} ms, and then ${laterMs} ms`);
            board.release(pin);
            assertRecovers(board, 7);
        }
    );
}
