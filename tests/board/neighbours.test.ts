// A game beside the rest of MakeCode, and faults that other game engines have had on a real board.
import assert from "node:assert/strict";
import type { Version } from "../../tools/emulator/board.ts";
import { litLeds } from "../support/player.ts";
import { program, type TestBoard } from "./programs.ts";
import { BOOT_MS, testOnBothBoards } from "./support.ts";

const Job = { radio: 1, tilt: 2, music: 3, ownPins: 4, points: 5, loseLife: 6, showZero: 7 };
const [TIMER, CLICK] = [-1, -2];
const PERIOD_MS = 100;
const LENT_TO_V1_FIBERS = 1792;

const start = program(`
    let player: Sprite = null
    useGamepad(Gamepad.KeyestudioSmart)
    onNewGame(() => { player = createSprite(Kind.Player, 2, 4); moveWithButtons(player, Movement.LeftRight) })
    every(${PERIOD_MS}, () => mark(${TIMER}))
    input.onButtonPressed(Button.A, () => mark(${CLICK}))
    every(10, () => {
        if (given(0) == ${Job.points} && score() < 1000) for (let i = 0; i < 20; i++) changeScore(1)
        if (given(0) == ${Job.loseLife} && score() == 0) { changeLives(-1); changeScore(1); launch(Kind.Wall, 0, 0, 0, 0) }
    })
    const colours = control.createBuffer(12)
    basic.forever(() => {
        const job = given(0)
        if (job == ${Job.radio}) radio.sendNumber(7)
        if (job == ${Job.tilt}) mark(input.acceleration(Dimension.X))
        if (job == ${Job.music}) { music.playTone(523, 200); basic.pause(100) }
        if (job == ${Job.ownPins}) { light.sendWS2812Buffer(colours, DigitalPin.P8); pins.digitalWritePin(DigitalPin.P12, 1) }
        if (job >= ${Job.points}) mark(10 * score() + lives())
        if (job == ${Job.showZero} && count(Kind.Player)) { remove(player); basic.showNumber(0) }
    })`);

async function startWith(version: Version, job: number): Promise<TestBoard> {
    const board = await start(version, { given: [job] });
    board.setAnalog("P1", 512);
    board.setAnalog("P2", 512);
    board.run(BOOT_MS);
    board.takeMarks();
    return board;
}

function assertTimerOnTime(board: TestBoard): void {
    const times = board.marks.filter(({ argument }) => argument === TIMER).map(({ ms }) => ms);
    const gaps = times.slice(1).map((ms, index) => ms - times[index]);
    assert.ok(gaps.length >= 8 && gaps.every((ms) => Math.abs(ms - PERIOD_MS) < 17), gaps.join());
}

function lastReport(board: TestBoard): number {
    return board.takeMarks().findLast((mark) => mark >= 0);
}

/** The pad and A steer, core's own button block still fires, and the timer keeps time. */
function assertPlays(board: TestBoard): void {
    for (const [pin, place] of [
        ["P13", "3,4"],
        ["A", "2,4"],
        ["A", "1,4"],
        ["P15", "0,4"]
    ] as const) {
        board.tap(pin, 100);
        board.run(200);
        assert.equal(litLeds(board), place);
    }
    assert.equal(board.marks.filter(({ argument }) => argument === CLICK).length, 2);
    assertTimerOnTime(board);
}

testOnBothBoards("a game plays while the radio sends", async (version) => {
    const board = await startWith(version, Job.radio);
    assertPlays(board);
    assert.ok(board.radioPackets.length > 30);
});

testOnBothBoards("a game plays while the program reads the accelerometer", async (version) => {
    const board = await startWith(version, Job.tilt);
    board.setTilt({ x: 500 });
    assertPlays(board);
    assert.ok(Math.abs(lastReport(board) - 500) < 20);
});

testOnBothBoards("a game plays under core's music, and cuts no note short", async (version) => {
    const board = await startWith(version, Job.music);
    assertPlays(board);
    const notes = board.tones.filter(({ startMs, endMs }) => startMs > BOOT_MS && endMs);
    assert.ok(notes.length >= 3);
    for (const { hertz, startMs, endMs } of notes)
        assert.ok(
            Math.abs(hertz - 523) < 52 && endMs - startMs > 180,
            `${hertz} Hz for ${endMs - startMs} ms`
        );
});

testOnBothBoards("a game plays while the program drives NeoPixels and a pin of its own", async (version) => {
    const board = await startWith(version, Job.ownPins);
    assertPlays(board);
    assert.deepEqual(board.drivenPins.sort(), ["P12", "P8"]);
    assert.deepEqual([board.pin("P8").direction, board.pin("P12").level], ["output", 1]);
});

testOnBothBoards(
    "1,000 points in a second start no fiber, keep no memory and show nothing",
    async (version) => {
        const board = await startWith(version, 0);
        const before = board.memoryUse();
        board.give(Job.points);
        for (let look = 0; look < 50; look++) {
            board.run(20);
            assert.equal(litLeds(board), "2,4");
        }
        assert.equal(lastReport(board), 10_003);
        const after = board.memoryUse();
        assert.equal(after.fibers, before.fibers);
        assert.ok(
            after.gcUsedBytes - before.gcUsedBytes < 64,
            `${before.gcUsedBytes}, then ${after.gcUsedBytes}`
        );
    }
);

testOnBothBoards(
    "losing a life, scoring and adding a sprite in one step holds nothing up",
    async (version) => {
        const board = await startWith(version, 0);
        board.run(300);
        board.give(Job.loseLife);
        board.run(1000);
        assert.equal(litLeds(board), "0,0 2,4");
        assertTimerOnTime(board);
        assert.equal(lastReport(board), 12);
    }
);

testOnBothBoards(
    "a number shown after the last sprite is removed is still lit 2 s later",
    async (version) => {
        const board = await startWith(version, 0);
        board.give(Job.showZero);
        board.run(2000);
        assert.deepEqual(board.ledRows(), [".##..", "#..#.", "#..#.", "#..#.", ".##.."]);
    }
);

testOnBothBoards("a game on the LEDs keeps no picture for an OLED in RAM", async (version) => {
    const board = await startWith(version, 0);
    const bytes = board.memoryUse().gcUsedBytes - (version === 1 ? LENT_TO_V1_FIBERS : 0);
    // With a picture's 1,024 bytes, the rest of the game could not fit in this.
    assert.ok(bytes < 1280, `all its objects take ${bytes} bytes`);
});
