import assert from "node:assert/strict";
import { test } from "node:test";
import { startSimulator, type SimulatorOptions } from "../../tools/simulator/simulator.ts";

const start = (source: string, options?: SimulatorOptions) =>
    startSimulator({ files: { "main.ts": source }, kit: false }, options);

test("the LEDs show what is plotted, when it is plotted", async () => {
    const board = await start(`led.plot(0, 0); basic.pause(100); led.plotBrightness(4, 1, 50)`);
    await board.advance(99);
    assert.deepEqual(board.ledRows().slice(0, 2), ["#....", "....."]);
    await board.advance(1);
    assert.deepEqual(board.ledRows().slice(0, 2), ["#....", "....+"]);
    assert.deepEqual(board.leds()[1], [0, 0, 0, 0, 50]);
    assert.equal(board.ms, 100);
});

test("both clocks follow virtual time, and micros wraps at 30 bits", async () => {
    const source = `basic.pause(7); console.log(control.millis() + " " + control.micros())`;
    const board = await start(source, { startMicros: 2 ** 30 - 5000 });
    await board.advance(10);
    assert.deepEqual(board.serial, ["7 2000"]);
});

test("busy code takes no virtual time", async () => {
    const board = await start(`
        for (let turn = 0; turn < 100; turn++) {
            for (let i = 0; i < 1000; i++) led.toggle(0, 0)
            basic.pause(1)
        }
        serial.writeLine("" + control.millis())`);
    await board.advance(200);
    assert.deepEqual(board.serial, ["100"]);
});

test("the seed decides the random numbers", async () => {
    const roll = async (seed: number) =>
        (await start(`console.log(randint(0, 1000000))`, { seed })).serial[0];
    assert.equal(await roll(5), await roll(5));
    assert.notEqual(await roll(5), await roll(6));
});

test("A and B are held, and click when let go", async () => {
    const board = await start(`
        input.onButtonPressed(Button.B, () => led.plot(4, 4))
        basic.forever(() => led.plotBrightness(0, 4, input.buttonIsPressed(Button.B) ? 255 : 0))`);
    await board.tap("B");
    assert.equal(board.ledRows()[4], "#....");
    await board.advance(30);
    assert.equal(board.ledRows()[4], "....#");
});

const COUNT_LOW_READINGS = `
    pins.setPull(DigitalPin.P15, PinPullMode.PullUp)
    basic.forever(() => {
        if (pins.digitalReadPin(DigitalPin.P15) == 1) return
        console.log("low")
        pins.setPull(DigitalPin.P15, PinPullMode.PullUp)
    })`;

test("a held pin stays low through setPull, and a click reads low once", async () => {
    const board = await start(COUNT_LOW_READINGS);
    await board.tap("P15", 100);
    await board.advance(100);
    assert.equal(board.serial.length, 5);
    board.click("P15");
    await board.advance(100);
    assert.equal(board.serial.length, 6);
    assert.deepEqual(board.pin("P15"), { value: 1023, mode: "input", pull: "up" });
    assert.throws(() => {
        board.hold("P17");
    }, /no pin P17/);
});

test("dials and tilt read as they are set", async () => {
    const board = await start(`
        basic.pause(10)
        console.log([pins.analogReadPin(AnalogPin.P1), input.acceleration(Dimension.X), input.acceleration(Dimension.Y)].join(" "))`);
    board.setAnalog("P1", 700);
    board.tilt(500, -200);
    await board.advance(10);
    assert.deepEqual(board.serial, ["700 500 -200"]);
});

test("tones and pin writes are logged with their times", async () => {
    const board = await start(`
        pins.analogSetPitchPin(AnalogPin.P2)
        pins.analogPitch(440, 0); basic.pause(50); pins.analogPitch(0, 0)
        pins.digitalWritePin(DigitalPin.P16, 1)`);
    await board.advance(100);
    assert.deepEqual(board.tones, [
        { ms: 0, hertz: 440 },
        { ms: 50, hertz: 0 }
    ]);
    assert.equal(board.pitchPin, "P2");
    assert.deepEqual(board.pinWrites, [{ ms: 50, pin: "P16", value: 1 }]);
});

test("I2C reaches the panel only at its address, and only while it is plugged in", async () => {
    const source = `
        console.log(pins.i2cWriteBuffer(0x3c, hex\`00 8d14 af a1 c8\`))
        console.log(pins.i2cWriteBuffer(0x3d, hex\`00 8d14 af a1 c8\`))
        pins.i2cWriteBuffer(0x3d, hex\`40 02\`)
        console.log(pins.i2cReadBuffer(0x3d, 1)[0])`;
    const board = await start(source, { oled: { address: 0x3d, status: 3 } });
    assert.deepEqual(board.serial, ["-1010", "0", "3"]);
    assert.deepEqual([board.oled.isLit(0, 0), board.oled.isLit(0, 1)], [false, true]);
    assert.deepEqual([...board.transfers[2].bytes], [0x40, 2]);
    assert.deepEqual((await start(source, { oled: false })).serial, ["-1010", "-1010", "0"]);
});

const SHIELD = `
    const channel = "microbit-apps/display-shield"
    function send(type: string, data: Buffer) {
        control.simmessages.send(channel, Buffer.fromUTF8(JSON.stringify({ type: type, data: data.toBase64() })), false)
    }
    control.simmessages.onReceived(channel, (message) => {
        console.log(message.toString())
        const palette = Buffer.create(48), image = Buffer.create(19200)
        palette.fill(255, 3, 3)
        image[28 * 160 + 17] = 1
        send("set-palette", palette)
        send("show-image", image)
    })
    send("initialize", Buffer.create(0))`;

test("the display-shield panel answers when open, shows pictures and sends keys", async () => {
    const closed = await start(SHIELD);
    assert.deepEqual([closed.shield.messages, closed.serial], [[{ ms: 0, type: "initialize" }], []]);
    const board = await start(SHIELD, { shield: true });
    board.panelKey("left", true);
    await board.advance(1);
    assert.deepEqual(board.serial, [`{"type":"display-on"}`, `{"type":"button-down","buttonId":"left"}`]);
    assert.equal(board.shield.rows()[0], ".#".padEnd(128, "."));
});

const COUNT_BOOTS = `
    //% shim=settings::_set
    declare function put(key: string, data: Buffer): number
    //% shim=settings::_get
    declare function get(key: string): Buffer
    const boots = get("boots") || Buffer.create(1)
    boots[0]++
    put("boots", boots)
    console.log(boots[0] + " at " + control.millis())
    basic.forever(() => led.toggle(boots[0], 0))
    input.onButtonPressed(Button.A, () => control.reset())`;

test("stored state outlasts a reset and a power cycle, and nothing else does", async () => {
    const board = await start(COUNT_BOOTS);
    await board.tap("A");
    await board.advance(10);
    assert.deepEqual([board.restarts, board.serial], [1, ["1 at 0", "2 at 0"]]);
    await board.advance(40);
    assert.equal(board.ledRows()[0], "..#..");
    assert.deepEqual((await start(COUNT_BOOTS, { storedState: board.storedState })).serial, ["3 at 0"]);
});

test("fibers are counted while they live", async () => {
    const board = await start(`for (let i = 0; i < 3; i++) control.inBackground(() => basic.pause(100))`);
    await board.advance(50);
    assert.equal(board.fibers, 3);
    await board.advance(100);
    assert.equal(board.fibers, 0);
});

for (const [fault, source, message] of [
    ["a panic", `control.panic(42)`, /at 20 ms.*42/],
    ["an empty variable", `let list: number[] = null; list.push(1)`, /at 20 ms/],
    ["a fraction as a buffer's index", `led.plot(hex\`0102\`[0.5], 0)`, /cannot read a buffer at 0.5/],
    [
        "writing past a buffer's end",
        `control.createBuffer(2)[2] = 1`,
        /cannot write a buffer of 2 bytes at 2/
    ],
    ["a loop that never pauses", `while (true) led.toggle(0, 0)`, /never pauses/]
] as const) {
    test(`${fault} makes advance throw`, async () => {
        const board = await start(`basic.pause(20); ${source}`);
        await assert.rejects(board.advance(50), message);
    });
}
