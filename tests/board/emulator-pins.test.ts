import assert from "node:assert/strict";
import { BOOT_MS, serialLines, startBoard, testOnBothBoards, withoutKit } from "./support.ts";

testOnBothBoards("keys, pulls and outputs behave as on the edge connector", async (version) => {
    const program = withoutKit(`
        pins.setPull(DigitalPin.P15, PinPullMode.PullUp)
        input.onButtonPressed(Button.A, () => led.plot(0, 0))
        basic.forever(() => pins.digitalWritePin(DigitalPin.P16, pins.digitalReadPin(DigitalPin.P15)))`);
    const board = await startBoard(program, version);
    board.run(BOOT_MS);
    assert.deepEqual(board.pin("P15"), { direction: "input", pull: "up", level: 1 });
    assert.equal(board.pin("P16").direction, "output");
    board.tap("P15", 50);
    assert.equal(board.pin("P16").level, 0);
    board.run(50);
    assert.deepEqual(
        board.pinLog.slice(-3).map(({ level }) => level),
        [1, 0, 1]
    );
    assert.deepEqual(board.drivenPins, ["P16"]);
    board.tap("A");
    board.runUntil(() => board.ledRows()[0] === "#....", 200);
    board.hold("P15");
    board.powerCycle().run(BOOT_MS);
    assert.equal(board.pin("P16").level, 0);
});

testOnBothBoards("analog pins give a fixed level or follow a function of time", async (version) => {
    const program = withoutKit(`basic.forever(() =>
        serial.writeLine(pins.analogReadPin(AnalogPin.P1) + " " + pins.analogReadPin(AnalogPin.P2)))`);
    const board = await startBoard(program, version);
    board.setAnalog("P1", 512);
    board.setAnalog("P2", (ms) => (ms < 700 ? 100 : 5000));
    board.run(690);
    assert.equal(serialLines(board).at(-1), "512 100");
    board.run(100);
    assert.equal(serialLines(board).at(-1), "512 1023");
});

const TUNE = `
    pins.analogPitch(440, 0); basic.pause(200)
    pins.analogPitch(1000, 0); basic.pause(100)
    pins.analogPitch(0, 0)`;

for (const [setUp, pin, hasSpeaker] of [
    ["", "P0", true],
    ["pins.setAudioPin(AnalogPin.P2)", "P2", true],
    ["pins.analogSetPitchPin(AnalogPin.P1)", "P1", false]
] as const) {
    testOnBothBoards(`tones on ${pin} are logged with their pitch and length`, async (version) => {
        const board = await startBoard(withoutKit(setUp + TUNE), version);
        board.run(BOOT_MS + 500);
        const speaker = hasSpeaker && version === 2;
        assert.equal(board.tones.length, 2, JSON.stringify(board.tones));
        [
            [440, 200],
            [1000, 100]
        ].forEach(([hertz, ms], index) => {
            const tone = board.tones[index];
            assert.deepEqual([tone.pin, tone.speaker], [pin, speaker]);
            assert.ok(Math.abs(tone.hertz / hertz - 1) < 0.05, `${tone.hertz} Hz`);
            assert.ok(Math.abs((tone.endMs ?? NaN) - tone.startMs - ms) < 25, JSON.stringify(tone));
        });
    });
}
