// A program that draws on the OLED as it is told to, and ways to watch it.
import assert from "node:assert/strict";
import type { Board, Version } from "../../tools/emulator/board.ts";
import { Panel } from "../../tools/panel/panel.ts";
import { assertPicture, box, outline, union } from "../support/picture.ts";
import { program, type StartOptions, type TestBoard } from "./programs.ts";
import { BOOT_MS } from "./support.ts";

export const CHIPS = ["ssd1306", "sh1106"] as const;
export const SENSOR_ADDRESS = 0x50;
const RECOVERY_MS = 2000;
const SLOWEST_PICTURE_MS = 150;
const DISPLAY_ON = 0xaf;

/** What the program does on each turn of its loop, besides drawing. Add them up. */
export const Job = { flipScreen: 1, echoSensor: 2, readTilt: 4, setUpAfresh: 8, dimAndHum: 16 };

/** Each turn marks one number: 0, or else what the sensor echoed of 90, or the tilt. */
const start = program(`
    let drawn = -1
    while (true) {
        const jobs = given(1)
        if (given(0) != drawn) {
            drawn = given(0)
            if (jobs & ${Job.setUpAfresh}) pixelOled.usePanel(pixelOled.Chip.Detect, pixelOled.Address.Detect)
            if (jobs & ${Job.dimAndHum}) { pixelOled.setContrast(9); music.ringTone(440) }
            pixelOled.clear()
            pixelOled.rect(0, 0, 128, 64)
            pixelOled.fillRect(drawn % 100, 3, 20, 50)
        }
        if (jobs & ${Job.flipScreen}) { pixelOled.fillRect(0, 0, 128, 64, pixelOled.Ink.Flip); pixelOled.show() }
        let result = 0
        if (jobs & ${Job.echoSensor}) {
            pins.i2cWriteNumber(${SENSOR_ADDRESS}, 0x075a, NumberFormat.UInt16BE)
            pins.i2cWriteNumber(${SENSOR_ADDRESS}, 0x07, NumberFormat.UInt8BE, true)
            result = pins.i2cReadNumber(${SENSOR_ADDRESS}, NumberFormat.UInt8BE)
        }
        if (jobs & ${Job.readTilt}) result = input.acceleration(Dimension.X)
        mark(result)
        basic.pause(10)
    }`);

/** A board that has started, and drawn picture 0. */
export async function startRig(version: Version, options: StartOptions = {}): Promise<TestBoard> {
    const board = await start(version, { oled: new Panel(), ...options });
    board.run(BOOT_MS);
    return board;
}

export function assertShows(board: TestBoard, picture: number, what?: string): void {
    const shape = union(outline(box(0, 0, 128, 64)), box(picture % 100, 3, 20, 50));
    assertPicture(board.oled.rows(), shape, what);
    assert.equal(board.oled.showedNoise, false, what);
}

/** How many times a panel has been set up and switched on. */
export function switchOns(board: Board): number {
    return board.transfers.filter(({ bytes }) => bytes[0] === 0 && bytes.at(-2) === DISPLAY_ON).length;
}

/** Waits for the panel to be switched on afresh and to get its picture, and checks every pixel. */
export function assertRecovers(board: TestBoard, picture: number, what?: string): void {
    board.transfers.length = 0;
    board.runUntil(() => switchOns(board) > 0, RECOVERY_MS - SLOWEST_PICTURE_MS, 25);
    const turns = board.marks.length;
    board.runUntil(() => board.marks.length > turns, SLOWEST_PICTURE_MS, 5);
    assertShows(board, picture, what);
}

/** The longest time between two turns of the program's loop, in the coming `ms`. It pauses for 10. */
export function longestTurnMs(board: TestBoard, ms: number): number {
    const first = board.marks.length - 1;
    board.run(ms);
    const times = [...board.marks.slice(first).map((mark) => mark.ms), board.ms];
    return Math.max(...times.slice(1).map((time, index) => time - times[index]));
}
