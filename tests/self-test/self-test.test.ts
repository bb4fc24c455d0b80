import assert from "node:assert/strict";
import { test } from "node:test";
import { gameProject } from "../../tools/build/games.ts";
import { PixelMatrix } from "../../tools/matrix/pixel-matrix.ts";
import { startSimulator, type SimulatorOptions } from "../../tools/simulator/simulator.ts";
import { PINS, says, Tester } from "./tester.ts";

async function start(gamepad: string, options?: SimulatorOptions) {
    const board = await startSimulator(gameProject("self-test", gamepad), options);
    return { board, tester: new Tester(board, (ms) => board.advance(ms)) };
}

test("a bare micro:bit gets through on its LEDs, and counts the tests across power cycles", async () => {
    const matrix = new PixelMatrix();
    const { board, tester } = await start("none", { oled: false, matrix });
    await tester.skipsKeys();
    await tester.goesOnToOled();
    await tester.answers("cross", "B");
    await tester.answers("grid", "B");
    assert.deepEqual(matrix.pictureTimes, []);
    await tester.sees("power");

    const second = await start("none", { storedState: board.storedState });
    await second.tester.sees("tick");
    assert.ok(says(second.board.oled, "SAVED 1", 2));
    await second.tester.presses("A");
    await second.tester.skipsKeys();
    await second.tester.goesOnToOled();
    await second.tester.answers("frame", "B");
    await second.tester.answers("grid", "B");
    await second.tester.sees("power");
    assert.ok(says(second.board.oled, "SAVE 2", 2));

    const third = await start("none", { storedState: second.board.storedState });
    await third.tester.sees("tick");
    assert.ok(says(third.board.oled, "SAVED 2", 2));
});

test("an opposite direction asks for the swap block, and any other key gets a cross", async () => {
    const { board, tester } = await start("KitronikGame");
    await tester.passesButtons();
    await tester.answers("left", PINS.right);
    await tester.sees("swap");
    assert.ok(says(board.oled, "ADD THE SWAP BLOCK"));
    await tester.answers("right", PINS.up);
    await tester.sees("cross");
    await tester.answers("up", PINS.down);
    await tester.sees("swap");
    await tester.answers("down", PINS.fire);
    await tester.sees("cross");
});

test("with the swap block added, the same presses pass", async () => {
    const project = gameProject("self-test", "KitronikGame");
    const main = `pixelPlay.swapAxis(pixelPlay.Axis.LeftRight)\n${project.files["main.ts"]}`;
    const board = await startSimulator({ ...project, files: { ...project.files, "main.ts": main } });
    const tester = new Tester(board, (ms) => board.advance(ms));
    await tester.passesButtons();
    await tester.answers("left", PINS.right);
    await tester.sees("tick");
});

test("a key that is stuck down answers nothing, and shows in the stick's step", async () => {
    const { board, tester } = await start("KitronikGame");
    board.hold(PINS.left);
    await tester.skipsKeys();
    assert.equal(tester.leds, "...../...../.#.../...../.....");
    assert.ok(says(board.oled, "LEFT"));
});

test("the stick's step follows a stick into a corner and back to rest", async () => {
    const { board, tester } = await start("KeyestudioSmart");
    await tester.skipsKeys();
    board.setAnalog("P1", 1023);
    board.setAnalog("P2", 1023);
    await board.advance(100);
    assert.equal(tester.leds, "...../...../...#./..#../.....");
    assert.ok(says(board.oled, "RIGHT DOWN"));
    board.setAnalog("P1", 512);
    board.setAnalog("P2", 512);
    await board.advance(100);
    assert.equal(tester.leds, "...../...../...../...../.....");
});

test("the sounds and the shake come once, and again on A", async () => {
    const { board, tester } = await start("KitronikGame");
    const sounds = () =>
        board.tones.filter((tone, at) => tone.hertz > 0 && !board.tones[at - 1]?.hertz).length;
    const shakes = () => board.pinWrites.filter(({ pin, value }) => pin === "P1" && value === 1).length;
    await tester.passesKeys();
    await tester.presses("B");
    await tester.sees("note");
    await board.advance(1200);
    assert.equal(sounds(), 3);
    await tester.presses("A");
    await board.advance(1200);
    assert.equal(sounds(), 6);
    await tester.presses("B");
    await tester.sees("waves");
    assert.equal(shakes(), 1);
    await tester.presses("A");
    await board.advance(1000);
    assert.equal(shakes(), 2);
    assert.equal(board.pin("P1").value, 0);
});

for (const chip of ["ssd1306", "sh1106"] as const) {
    test(`an ${chip} shows both frames, and the LEDs follow its cable`, async () => {
        const { board, tester } = await start("none", { oled: { chip } });
        await tester.skipsKeys();
        await tester.goesOnToOled();
        await tester.sees("frame");
        const rows = board.oled.rows();
        assert.deepEqual([rows[0], rows[63]], ["#".repeat(128), "#".repeat(128)]);
        for (const row of rows.slice(3, 61)) assert.match(row, /^#\.#\..*\.#\.#$/);
        assert.ok(says(board.oled, "TOP LEFT"));
        board.oled.plugged = false;
        await tester.sees("cross");
        board.oled.plugged = true;
        await tester.sees("frame");
    });
}

test("A gives a 128x32 panel its two frames, and the later steps their words", async () => {
    const { board, tester } = await start("none", { oled: { rows: 32 } });
    await tester.skipsKeys();
    await tester.goesOnToOled();
    await tester.answers("frame", "A");
    const rows = board.oled.rows();
    assert.deepEqual([rows[0], rows[31]], ["#".repeat(128), "#".repeat(128)]);
    for (const row of rows.slice(3, 29)) assert.match(row, /^#\.#\..*\.#\.#$/);
    assert.ok(says(board.oled, "TOP LEFT"));
    await tester.presses("B");
    await tester.sees("grid");
    assert.ok(says(board.oled, "8x8 LIGHTS ON P0?") && says(board.oled, "B: NEXT"));
});

test("a zigzag matrix has its blue light under the green one", async () => {
    const matrix = new PixelMatrix({ zigzag: true });
    const { tester } = await start("none", { matrix });
    await tester.skipsKeys();
    await tester.goesOnToOled();
    await tester.answers("frame", "B");
    await tester.answers("grid", "A");
    assert.deepEqual(
        [matrix.colour(7, 0), matrix.colour(7, 1)],
        [
            [0, 40, 0],
            [0, 0, 40]
        ]
    );
});
