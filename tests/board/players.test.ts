import assert from "node:assert/strict";
import { test } from "node:test";
import { Panel } from "../../tools/panel/panel.ts";
import { idle, perform, playUntil, wait, type Machine } from "../../tools/players/machine.ts";
import { holdKeys, PAD, tapKeys } from "../../tools/players/pad.ts";
import { findPictures } from "../../tools/players/sight.ts";
import { startSimulator } from "../../tools/simulator/simulator.ts";
import { BOOT_MS, startBoard, testOnBothBoards } from "./support.ts";

const KEYS = ["left", "right", "up", "down", "fire"] as const;
const RING = ["###", "#?#", "###"];

// A ring for each key that is held.
const PROGRAM = `pixelPlay.useGamepad(pixelPlay.Gamepad.${PAD})
const keys = [pixelPlay.Key.Left, pixelPlay.Key.Right, pixelPlay.Key.Up, pixelPlay.Key.Down, pixelPlay.Key.Fire]
basic.forever(function () {
    pixelOled.clear()
    for (let at = 0; at < 5; at++) if (pixelPlay.isHeld(keys[at])) pixelOled.rect(10 * at, 61, 3, 3)
    pixelOled.show()
})`;

async function workEveryKey(machine: Machine) {
    const held = () => findPictures(machine, RING).map(({ x }) => KEYS[x / 10]);
    await perform(machine, wait(BOOT_MS));
    for (const keys of [...KEYS.map((key) => [key]), ["right", "fire"] as const, []]) {
        holdKeys(machine, ...keys);
        await perform(machine, wait(200));
        assert.deepEqual(held(), keys);
    }
    assert.equal(await playUntil(machine, idle(), () => held().length > 0, 200), false);
    assert.ok(await playUntil(machine, tapKeys(machine, "up"), () => held()[0] === "up", 1000));
}

test("in the simulator, a player works each key and finds what it draws", async () =>
    workEveryKey(await startSimulator(PROGRAM)));

testOnBothBoards("a player works each key and finds what it draws", async (version) =>
    workEveryKey(await startBoard(PROGRAM, version, { oled: new Panel() }))
);
