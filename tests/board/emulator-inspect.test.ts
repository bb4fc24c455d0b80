import assert from "node:assert/strict";
import { Symbols } from "../../tools/emulator/inspect/symbols.ts";
import { BOOT_MS, buildFor, serialLines, startBoard, testOnBothBoards, withoutKit } from "./support.ts";

const SPIN = `
spin:
    subs r0, #1
    bne spin
    bx lr
`;

const TIMED = {
    kit: false,
    files: {
        "spin.asm": SPIN,
        "main.ts": `
            //% shim=spin
            function spin(turns: int32): void {}
            namespace work { export function mark(id: number) { id = 0 } }
            basic.pause(200)
            work.mark(1); spin(100000); work.mark(-2); led.plot(0, 0)`
    }
};

testOnBothBoards("marks time a loop of known cost, and the profile names it", async (version) => {
    const board = await startBoard(TIMED, version);
    const symbols = new Symbols(await buildFor(TIMED, version), version);
    const marks = board.recordCalls(symbols.addressOf("work.mark"));
    const plots = board.recordCalls(symbols.addressOf("led::plot"));
    board.run(BOOT_MS);
    board.takeProfile();
    board.runUntil(() => plots.length > 0);
    // A taken branch costs 3 cycles on the Cortex-M0 and 2 on the M4.
    const [cycles, cyclesPerMs] = version === 1 ? [400_000, 16_000] : [300_000, 64_000];
    assert.deepEqual([marks.map(({ argument }) => argument), plots.length], [[1, -2], 1]);
    const slowdownByInterrupts = ((marks[1].ms - marks[0].ms) * cyclesPerMs) / cycles;
    assert.ok(slowdownByInterrupts >= 1 && slowdownByInterrupts < 1.05);
    const [costliest] = symbols.summarise(board.takeProfile());
    assert.equal(costliest.name, "spin");
    assert.ok(Math.abs(costliest.cycles - cycles) < 10);
    assert.throws(() => symbols.addressOf("missing"), /0 functions named missing/);
});

testOnBothBoards("memory figures count live objects and fibers, and not garbage", async (version) => {
    const program = withoutKit(`
        let kept: Buffer = null
        input.onButtonPressed(Button.A, () => { for (let i = 0; i < 50; i++) kept = control.createBuffer(1000) })
        input.onButtonPressed(Button.B, () => control.inBackground(() => basic.pause(100000)))`);
    const board = await startBoard(program, version);
    board.run(BOOT_MS);
    const [atStart, allocationsAtStart] = [board.memoryUse(), board.allocations];
    board.tap("A");
    board.run(300);
    const withBuffer = board.memoryUse();
    assert.ok(Math.abs(withBuffer.gcUsedBytes - atStart.gcUsedBytes - 1008) < 8);
    assert.ok(Math.abs(board.allocations.count - allocationsAtStart.count - 50) <= 2);
    assert.ok(board.allocations.bytes - allocationsAtStart.bytes > 50_000);
    for (let press = 0; press < 3; press++) {
        board.tap("B");
        board.run(200);
    }
    const withFibers = board.memoryUse();
    assert.equal(withFibers.fibers, withBuffer.fibers + 3);
    assert.ok(withFibers.nativeUsedBytes > withBuffer.nativeUsedBytes);
});

testOnBothBoards("the heap figures are those that the program sees", async (version) => {
    const program = withoutKit(`control.gc(); serial.writeLine("" + control.gcStats().totalBytes)`);
    const board = await startBoard(program, version);
    board.run(BOOT_MS);
    const { gcUsedBytes, gcFreeBytes } = board.memoryUse();
    assert.deepEqual(serialLines(board), [String(gcUsedBytes + gcFreeBytes)]);
});
