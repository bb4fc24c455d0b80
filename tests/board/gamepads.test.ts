import assert from "node:assert/strict";
import { RegisterDevice, type Board, type Pin, type Version } from "../../tools/emulator/board.ts";
import { assertNear } from "../support/player.ts";
import { program, type TestBoard } from "./programs.ts";
import { BOOT_MS, testOnBothBoards } from "./support.ts";

const KEYS = ["left", "right", "up", "down", "A", "B", "fire"];
const FREE_PINS: Pin[] = ["P0", "P1", "P2", "P8", "P12", "P13", "P14", "P15", "P16"];
const PCA9685 = 0x41;
const FULL = 0x10;
const [CHANNEL_ON, CHANNEL_OFF] = [0x07, 0x09];

// What the makers' guides and extensions have on each pin, in the order of the Gamepad enum. A key's name is a
// button, "low/high" is a stick's keys, and a motor runs at the level given. Nothing else is the kit's to touch.
const KITRONIK = "P8 up, P14 down, P12 left, P13 right, P15 fire, P16 fire, P2 buzzer, P1 motor1";
const GAMEPADS = {
    // It has no buzzer of its own, but one can be wired to P0.
    Keyestudio: "P15 left, P13 right, P16 fire, P14 fire, P2 left/right, P1 up/down, P0 buzzer",
    ":GAME Controller": KITRONIK,
    "joystick:bit V2":
        "P1 right/left, P2 down/up, P12 fire, P13 fire, P14 fire, P15 fire, P0 buzzer, P16 motor0",
    "joystick:bit V1": "P0 left/right, P1 down/up, P2 ladder",
    ":GAME ZIP 64": KITRONIK,
    "DFRobot V2": "P8 up, P13 down, P14 left, P15 right, P1 fire, P2 fire, P0 buzzer, P12 motor1",
    "DFRobot V4": "P1 left/right, P2 down/up, P13 fire, P14 fire, P15 fire, P16 fire, P8 fire, P0 buzzer",
    Waveshare: "P1 left/right, P2 down/up, P15 fire, P14 fire, P13 fire, P12 fire, P8 fire, P0 buzzer",
    Yahboom: "P1 up/down, P2 right/left, P13 fire, P14 fire, P15 fire, P16 fire, P8 fire, P0 buzzer",
    "gamer:bit": "P0 up, P8 down, P1 left, P2 right, P12 fire, P16 fire",
    "Bit:Commander": "P1 left/right, P2 down/up, P12 fire, P16 fire, P14 fire, P15 fire, P8 fire, P0 buzzer",
    CoderDojo: "P15 up, P16 down, P13 left, P14 right, P8 fire, P2 fire, P0 buzzer"
};
type Name = keyof typeof GAMEPADS;
const NAMES = Object.keys(GAMEPADS) as Name[];
const ACTIVE_HIGH: Name = "Bit:Commander";
/** One reading for each of the ladder's six keys. */
const LADDER_LEVELS = [0, 510, 680, 770, 820, 930];

const start = program(`
    useGamepad(given(0))
    for (let key = 0; key <= Key.Fire; key++) { const which = key; onPress(which, () => mark(which)) }
    onPress(Key.A, () => { playSound(Effect.Hit); basic.pause(500); music.playTone(880, 200) })
    onPress(Key.B, () => { vibrate(200); useGamepad(given(0)) })`);

function pinsWith(name: Name, role: RegExp): [Pin, string][] {
    const parts = GAMEPADS[name].split(", ").map((part) => part.split(" ") as [Pin, string]);
    return parts.filter(([, partRole]) => role.test(partRole));
}

async function plugInto(name: Name, version: Version, driver = new RegisterDevice(PCA9685)) {
    const board = await start(version, { given: [NAMES.indexOf(name)], devices: [driver] });
    for (const [pin] of pinsWith(name, /\//)) board.setAnalog(pin, 512);
    for (const [pin] of pinsWith(name, /ladder/)) board.setAnalog(pin, 1023);
    board.run(BOOT_MS);
    return board;
}

function pressedKeys(board: TestBoard): string {
    board.run(60);
    return String(board.takeMarks().map((key) => KEYS[key]));
}

function pushAnalog(board: TestBoard, pin: Pin, level: number, rest: number): string {
    board.setAnalog(pin, level);
    board.run(60);
    board.setAnalog(pin, rest);
    return pressedKeys(board);
}

function checkKeys(board: TestBoard, name: Name): void {
    for (const [pin, key] of pinsWith(name, /^(left|right|up|down|fire)$/)) {
        assert.equal(board.pin(pin).pull, name === ACTIVE_HIGH ? "down" : "up", pin);
        board.tap(pin, 40, name === ACTIVE_HIGH ? 1 : 0);
        assert.equal(pressedKeys(board), key, pin);
    }
    for (const [pin, keys] of pinsWith(name, /\//)) {
        assert.equal(`${pushAnalog(board, pin, 190, 512)}/${pushAnalog(board, pin, 810, 512)}`, keys, pin);
    }
    for (const [pin] of pinsWith(name, /ladder/)) {
        for (const level of LADDER_LEVELS)
            assert.equal(pushAnalog(board, pin, level, 1023), "fire", `${level}`);
    }
}

function checkSound(board: Board, name: Name): void {
    const buzzer = pinsWith(name, /buzzer/).at(0)?.[0];
    board.tap("A", 40);
    board.run(900);
    assert.deepEqual(
        board.tones.filter(({ pin, endMs }) => pin !== buzzer || endMs === undefined),
        [],
        "each tone goes to the buzzer, and ends"
    );
    // A V1 has no speaker of its own.
    if (pinsWith(name, /buzzer/).length === 0 && board.version === 1) return;
    assert.ok(board.tones[0].hertz < 500, "the kit's sound plays");
    // So does core's music. Pitches on V2 are approximate.
    assertNear(board.tones.at(-1).hertz, 880, 88);
}

function isDriverOn({ registers }: RegisterDevice): boolean {
    return registers[CHANNEL_ON] === FULL && registers[CHANNEL_OFF] !== FULL;
}

function checkMotor(board: Board, name: Name, driver: RegisterDevice): void {
    const motors = pinsWith(name, /motor/);
    const isOn = () =>
        isDriverOn(driver) || motors.some(([pin, role]) => role === `motor${board.pin(pin).level}`);
    assert.equal(isOn(), false);
    board.tap("B", 170);
    assert.equal(isOn(), motors.length > 0 || name === "Yahboom");
    board.run(60);
    assert.equal(isOn(), false);
    for (const [pin, role] of motors) {
        assert.equal(board.pin(pin).direction, "output");
        const starts = board.pinLog.filter((change) => change.pin === pin && role === `motor${change.level}`);
        // V1 drives a pin low for some microseconds as it makes it an output.
        assert.equal(starts.filter(({ ms }) => ms > BOOT_MS).length, 1);
    }
    assert.equal(
        board.transfers.some(({ address }) => address === PCA9685),
        name === "Yahboom"
    );
}

for (const name of NAMES) {
    testOnBothBoards(`the ${name} rests, plays and buzzes on its own pins and no others`, async (version) => {
        const driver = new RegisterDevice(PCA9685);
        const board = await plugInto(name, version, driver);
        board.run(10_000);
        assert.equal(pressedKeys(board), "");
        checkKeys(board, name);
        checkSound(board, name);
        checkMotor(board, name, driver);

        const outputs = pinsWith(name, /buzzer|motor/).map(([pin]) => pin);
        assert.deepEqual(
            board.drivenPins.filter((pin) => !outputs.includes(pin)),
            []
        );
        const used = pinsWith(name, /./).map(([pin]) => pin);
        for (const pin of FREE_PINS.filter((free) => !used.includes(free)))
            assert.deepEqual(board.pin(pin), { direction: "input", pull: "none", level: 0 }, pin);
    });
}

testOnBothBoards("a Yahboom's motor that was running at a reset is stopped", async (version) => {
    const driver = new RegisterDevice(PCA9685);
    driver.registers[CHANNEL_ON] = FULL;
    await plugInto("Yahboom", version, driver);
    assert.equal(isDriverOn(driver), false);
});

/** B makes the program vibrate, and then choose the gamepad. */
function changeTo(board: TestBoard, name: Name): void {
    board.give(NAMES.indexOf(name));
    board.tap("B", 400);
    board.run(100);
}

testOnBothBoards("choosing another gamepad leaves no motor on", async (version) => {
    const board = await plugInto("DFRobot V2", version);
    changeTo(board, "Keyestudio");
    assert.equal(board.pin("P12").level, 0);
});

const choosesByFraction = program(`
    useGamepad((Gamepad.KitronikGame + 0.25) as number)
    onPress(Key.Left, () => mark(1))`);

testOnBothBoards("a gamepad's number loses its fraction", async (version) => {
    const board = await choosesByFraction(version);
    board.run(BOOT_MS);
    board.tap("P12");
    assert.deepEqual(board.takeMarks(), [1]);
});

testOnBothBoards("choosing another gamepad drives none of its inputs", async (version) => {
    const board = await plugInto(":GAME Controller", version);
    changeTo(board, "gamer:bit");
    board.tap("A", 900);
    assert.deepEqual(
        FREE_PINS.filter((pin) => board.pin(pin).direction === "output"),
        []
    );
    assert.ok(board.tones.every(({ pin }) => pin === undefined));
});
