import assert from "node:assert/strict";
import type { Version } from "../../tools/emulator/board.ts";
import { BOOT_MS, startBoard, testOnBothBoards } from "./support.ts";

/** Free on both boards, which the test programs are far too small to reach. */
const PAGES = { 1: 0x3a000, 2: 0x70000 };

const STORES = `
storeWord:
    str r1, [r0, #0]
    bx lr
storeByte:
    strb r1, [r0, #0]
    bx lr
`;

/** Runs `steps` when A is pressed, which keeps them apart from the runtime's own writes at first boot. */
async function boardThatWill(steps: string, version: Version) {
    const main = `
        //% shim=storeWord
        function storeWord(address: int32, value: int32): void {}
        //% shim=storeByte
        function storeByte(address: int32, value: int32): void {}
        const PAGE = control.hardwareVersion() == "1" ? ${PAGES[1]} : ${PAGES[2]}
        function erase() { storeWord(0x4001e504, 2); storeWord(0x4001e508, PAGE) }
        function write(value: number) { storeWord(0x4001e504, 1); storeWord(PAGE, value) }
        input.onButtonPressed(Button.A, () => { ${steps} })`;
    const board = await startBoard({ kit: false, files: { "stores.asm": STORES, "main.ts": main } }, version);
    board.preloadFlash(PAGES[version], new Uint8Array(version === 1 ? 1024 : 4096));
    board.run(BOOT_MS);
    board.flashLog.length = 0;
    const go = () => {
        board.tap("A");
        board.run(300);
    };
    const hexAt = (offset: number) =>
        Buffer.from(board.readMemory(PAGES[version] + offset, 4)).toString("hex");
    return { board, go, hexAt };
}

const SAVE = "erase(); write(0x11223344)";

testOnBothBoards("a saved word survives a power cycle", async (version) => {
    const { board, go, hexAt } = await boardThatWill(SAVE, version);
    go();
    const [erase, write] = board.flashLog;
    assert.deepEqual([erase.kind, write.kind, write.address], ["erase", "write", PAGES[version]]);
    assert.ok(Math.abs(write.ms - erase.ms - (version === 1 ? 22 : 87)) < 1);
    board.powerCycle().run(BOOT_MS);
    assert.deepEqual([hexAt(0), hexAt(4)], ["44332211", "ffffffff"]);
});

testOnBothBoards("a power cut leaves its operation partly done, and the next one undone", async (version) => {
    const lastWord = version === 1 ? 1020 : 4092;
    for (const [number, progress, first, last] of [
        [1, "none", /00000000/, /00000000/],
        [1, "half", /ffffffff/, /00000000/],
        [1, "random", /^(?!0{8}|f{8})/, /^(?!0{8}|f{8})/],
        [2, "half", /4433ffff/, /ffffffff/],
        [2, "all", /44332211/, /ffffffff/]
    ] as const) {
        const { board, go, hexAt } = await boardThatWill(SAVE, version);
        board.cutPowerAtFlashOperation(number, progress);
        go();
        assert.equal(board.hasPower, false);
        assert.equal(board.flashLog.length, number);
        board.powerCycle().run(BOOT_MS);
        assert.match(hexAt(0), first);
        assert.match(hexAt(lastWord), last);
    }
});

testOnBothBoards("misuse of flash or memory is a fault", async (version) => {
    for (const [steps, message] of [
        ["write(1)", /needs an erase first/],
        ["storeWord(PAGE, 0)", /writing is disabled/],
        ["write(0); storeByte(PAGE, 0)", /not a whole word/],
        ["storeWord(0x4001e508, PAGE)", /erasing is disabled/],
        ["storeWord(0x30000000, 0)", /Invalid memory write/]
    ] as const) {
        assert.throws((await boardThatWill(steps, version)).go, message);
    }
    const { board, go } = await boardThatWill(SAVE, version);
    board.softDevice = true;
    assert.throws(go, /while Bluetooth is on/);
});
