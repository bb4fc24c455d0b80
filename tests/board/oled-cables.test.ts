import assert from "node:assert/strict";
import { Panel } from "../../tools/panel/panel.ts";
import { assertRecovers, assertShows, CHIPS, Job, longestTurnMs, startRig } from "./oled-rig.ts";
import type { TestBoard } from "./programs.ts";
import { testOnBothBoards } from "./support.ts";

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
            const sizes = board.transfers
                .filter(({ address, isRead }) => address === board.oled.address && !isRead)
                .map(({ bytes }) => bytes.length);
            // Every byte of the commands and of the first page's header, and the ends of the first and last page.
            const firstPage = sizes.findIndex((size) => size > 128);
            let before = 0;
            for (const [index, size] of sizes.slice(0, firstPage + 12).entries()) {
                const count = index === firstPage ? 8 : size < 30 ? size : 1;
                for (const byte of new Set(
                    [...Array(count).keys(), size - 2, size - 1].filter((at) => at >= 0)
                )) {
                    if (size > 128 && index > firstPage && index < firstPage + 7) continue;
                    board.oled.powerOn();
                    pullAndReplug(board, before + byte + 1, Job.setUpAfresh);
                }
                before += size;
            }
            assert.ok(firstPage >= 3 && before > 1100);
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
