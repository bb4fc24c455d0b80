// Holds the table of pins in docs/gamepads.md to what the kit really does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { startSimulator, type PinName } from "../../tools/simulator/simulator.ts";
import { enumMembers } from "./api.ts";
import { firstTable, readPage } from "./pages.ts";

const KEYS = ["Left", "Right", "Up", "Down", "Fire"];
const FREE_PINS: PinName[] = ["P0", "P1", "P2", "P8", "P12", "P13", "P14", "P15", "P16"];
const LEVELS = { low: 0, high: 1023 };
const CENTRE = 512;

// The test chooses the gamepad by tilting the board, so that one build serves them all.
const PROGRAM = `
basic.pause(10)
pixelPlay.useGamepad(input.acceleration(Dimension.X))
input.onButtonPressed(Button.A, () => {
    pixelPlay.vibrate(1000)
    pixelPlay.playSound(pixelPlay.Effect.Hit)
})
basic.forever(() => {
    const held: string[] = []
    ${KEYS.map((key) => `if (pixelPlay.isHeld(pixelPlay.Key.${key})) held.push("${key}")`).join("\n")}
    serial.writeLine("held " + held.join(" ") + ".")
})`;

const rows = firstTable(readPage("docs/gamepads.md"));
const gamepads = enumMembers.filter(({ namespace }) => namespace === "pixelPlay.Gamepad");

function inputsOf(row: Record<string, string>) {
    return KEYS.flatMap((key) =>
        [...row[key].matchAll(/(stick )?(P\d+)(?: (low|high))?/g)].map(([, stick, pin, word]) => {
            const level = word === "high" ? LEVELS.high : LEVELS.low;
            return { key, pin, level, rest: stick ? CENTRE : LEVELS.high - level };
        })
    );
}

test("the guide lists every gamepad, in the order of the block", () => {
    assert.deepEqual(
        rows.map((row) => row.Gamepad),
        gamepads.map(({ attributes }) => attributes.block)
    );
});

for (const [index, row] of rows.entries()) {
    test(`${row.Gamepad} is wired as the guide says`, async () => {
        const board = await startSimulator(PROGRAM);
        const inputs = inputsOf(row);
        const restOf = (pin) => inputs.find((input) => input.pin === pin)?.rest ?? CENTRE;
        for (const pin of FREE_PINS) board.setAnalog(pin, restOf(pin));
        board.tilt(index, 0);
        await board.advance(100);

        for (const pin of FREE_PINS) {
            for (const level of Object.values(LEVELS)) {
                board.setAnalog(pin, level);
                await board.advance(100);
                const keys = inputs.filter((input) => input.pin === pin && input.level === level);
                const expected = `held ${keys.map(({ key }) => key).join(" ")}.`;
                assert.equal(board.serial.at(-1), expected, `${pin} at ${level}`);
            }
            board.setAnalog(pin, restOf(pin));
        }

        const [writesBefore, transfersBefore] = [board.pinWrites.length, board.transfers.length];
        await board.tap("A");
        await board.advance(50);
        const driven = [
            ...board.pinWrites
                .slice(writesBefore)
                .map(({ pin, value }) => `${pin} ${value ? "high" : "low"}`),
            ...board.transfers.slice(transfersBefore).map(({ address }) => `I2C 0x${address.toString(16)}`)
        ];
        assert.equal([...new Set(driven)].join() || "none", row.Motor);
        // Without a buzzer, sound stays on P0 if that is free.
        const spare = inputs.some(({ pin }) => pin === "P0") ? undefined : "P0";
        const soundPin = FREE_PINS.find((pin) => pin === board.pitchPin);
        assert.equal(soundPin, row.Sound === "none" ? spare : row.Sound);
    });
}
