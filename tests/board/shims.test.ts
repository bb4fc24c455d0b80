// One program runs in the simulator, which uses each routine's TypeScript body, and on the boards, which use its
// assembly. It makes its own seeded random input.
import assert from "node:assert/strict";
import { Panel } from "../../tools/panel/panel.ts";
import { startSimulator } from "../../tools/simulator/simulator.ts";
import { BOOT_MS, serialLines, startBoard, testOnBothBoards } from "./support.ts";

const CASES = 150;
const TRANSFERS = 40;
const BUTTON_STATES = [[], ["A"], ["B"], ["A", "B"]] as const;

const PROGRAM = `namespace pixelPlay {
    let seed = 20240607
    function below(limit: number) {
        seed = (Math.imul(seed, 1103515245) + 12345) & 0x3fffffff
        return (seed >> 10) % limit
    }
    // The ends of a range are where mistakes are.
    function upTo(last: number) { return below(4) == 0 ? below(2) * last : below(last + 1) }
    function randomBuffer(length: number) {
        const buffer = control.createBuffer(length)
        for (let at = 0; at < length; at++) buffer[at] = below(256)
        return buffer
    }
    function digest(buffer: Buffer) {
        let sum = 0
        for (let at = 0; at < buffer.length; at += 2)
            sum = (sum * 31 + buffer.getNumber(NumberFormat.UInt16LE, at)) & 0xffffff
        return sum
    }

    // Each is longer than it need be, so that a write past the end shows.
    const pixels = randomBuffer(1024 + 136)
    const shown = control.createBuffer(pixels.length)
    const packet = randomBuffer(7 + 128 + 9)

    for (let i = 0; i < ${CASES}; i++) {
        const left = upTo(127), top = upTo(63), ink = below(3)
        const width = 1 + upTo(127 - left), height = 1 + upTo(63 - top)
        if (ink < 2) pixels.write(below(900), packet)
        board.paintBox(pixels, left + 256 * (left + width), top + 256 * (top + height), ink)
        serial.writeLine("paintBox " + [left, top, width, height, ink, digest(pixels)].join(" "))

        shown.write(0, pixels)
        const first = upTo(1024)
        const longestGap = 1 + below(12)
        for (let at = first, n = 1 + upTo(140); n > 0 && at < shown.length; n--, at += 1 + below(longestGap))
            shown[at] ^= 1 << below(8)
        const end = 4 * upTo(256)
        serial.writeLine("nextChange " + first + " " + board.nextChange(pixels.slice(0, end), shown, upTo(Math.min(first, end))))
        if (first == 1024) continue
        const length = board.takeRun(pixels, shown, packet, first)
        serial.writeLine("takeRun " + [first, length, digest(shown), digest(packet)].join(" "))
    }

    for (let i = 0; i < ${TRANSFERS}; i++) {
        const first = upTo(8), count = i % 4 == 0 ? 0 : 1 + upTo(134)
        packet[first] = 0x40
        const result = board.transfer(packet, first, count, count > 0 && below(5) == 0 ? 0x7a : 0x78 + below(2))
        serial.writeLine("transfer " + [first, count, result, digest(packet)].join(" "))
    }

    for (let i = 0; i < 8; i++) {
        const page = flash.firstPage + (i & 1) * flash.pageBytes
        flash.erasePage(page)
        for (let word = below(9); word < 256; word += 1 + below(40)) flash.writeWord(page + 4 * word, upTo(65535), upTo(65535))
        for (let at = 0; at < 1024; at += 2) shown.setNumber(NumberFormat.UInt16LE, at, flash.readHalfWord(page + at))
        serial.writeLine("flash " + flash.isUsable() + " " + digest(shown))
    }

    for (let i = 0; i < ${CASES}; i++) {
        const list: number[] = []
        for (let n = below(20); n > 0; n--) list.push(1000 * below(5) - 1)
        serial.writeLine("nextPlaceOf " + board.nextPlaceOf(list, 1000 * below(5) - 1, upTo(list.length) - 1))
    }

    let buttons = -1
    while (true) {
        if (buttons != board.buttons()) serial.writeLine("readButtons " + (buttons = board.buttons()))
        basic.pause(20)
    }
}`;

function hexOf(transfers: { address: number; bytes: Uint8Array; acknowledged: boolean }[]): string[] {
    return transfers
        .filter(({ address, acknowledged }) => address === 0x3c && acknowledged)
        .map(({ bytes }) => Buffer.from(bytes).toString("hex"));
}

async function runTypeScript() {
    const simulator = await startSimulator(PROGRAM);
    for (const buttons of BUTTON_STATES) {
        for (const button of ["A", "B"] as const) simulator.release(button);
        for (const button of buttons) simulator.hold(button);
        await simulator.advance(BOOT_MS);
    }
    return simulator;
}

testOnBothBoards("each assembly routine does what its TypeScript body does", async (version) => {
    const simulator = await runTypeScript();
    const board = await startBoard(PROGRAM, version, { oled: new Panel() });
    board.runUntil(() => board.serial.includes("readButtons"), 60_000, 100);
    for (const buttons of BUTTON_STATES) {
        for (const button of ["A", "B"] as const) board.release(button);
        for (const button of buttons) board.hold(button);
        board.run(60);
    }
    assert.deepEqual(serialLines(board), simulator.serial);
    assert.deepEqual(hexOf(board.transfers), hexOf(simulator.transfers));

    const linesOf = (routine: string) => simulator.serial.filter((line) => line.startsWith(routine));
    assert.deepEqual(
        ["paintBox", "nextChange", "nextPlaceOf", "transfer", "flash true", "readButtons"].map(
            (name) => linesOf(name).length
        ),
        [CASES, CASES, CASES, TRANSFERS, 8, 4]
    );
    assert.ok(linesOf("takeRun").length > CASES / 2);
});
