// The time from a key going down to the player's new LED lighting.
import type { Board, Pin } from "../../emulator/board.ts";
import type { Trial } from "../bench.ts";
import type { Inputs } from "../inputs.ts";
import { mean, type Pair } from "../table.ts";
import { PAD } from "./games.ts";

export interface Steering {
    name: string;
    program: string;
    /** The keys for right and for left. */
    pins: Pin[];
    bestOtherMs: Pair;
}

const PRESSES = 64;
const PRESS_MS = 100;
/** Presses this far apart fall evenly over the scheduler's ticks and the LEDs' strobing, on both boards. */
const PERIOD_MS = 163.125;
const LOOK_MS = 0.125;
/** The player is at full brightness. V1 shows part of that in the row's first turn. */
const LIT = 128;

const PLAYER = "const player = pixelPlay.createSprite(pixelPlay.Kind.Player, 2, 4)\n";

function byHandlers(left: string, right: string): string {
    const handler = (key: string, by: number): string =>
        `pixelPlay.onPress(pixelPlay.Key.${key}, () => pixelPlay.changeValue(player, pixelPlay.Property.X, ${by}))\n`;
    return PLAYER + handler(left, -1) + handler(right, 1);
}

function steerings(
    keys: string,
    setUp: string,
    handlers: string,
    pins: Pin[],
    bestOtherMs: Pair
): Steering[] {
    const programs = {
        "`moveWithButtons`": `${PLAYER}pixelPlay.moveWithButtons(player, pixelPlay.Movement.LeftRight)`,
        "`onPress`": handlers,
        // So slow that no brick lands during the presses.
        "Avoid Bricks": "pixelPlay.playAvoidBricks(5000)"
    };
    return Object.entries(programs).map(([way, program]) => ({
        name: `${keys} to the LED, ${way}`,
        program: setUp + program,
        pins,
        bestOtherMs
    }));
}

export const STEERINGS = [
    ...steerings("A or B", "", byHandlers("A", "B"), ["B", "A"], { v2: 151, v1: 183 }),
    ...steerings("Pad key", PAD, byHandlers("Left", "Right"), ["P13", "P15"], { v2: 19, v1: 31 })
];

function playerColumn(board: Board): number {
    return board.leds()[4].findIndex((level) => level >= LIT);
}

/** Presses right and left in turn, and returns the mean delay. */
export function timePresses(trial: Trial, { name, pins }: Steering, inputs: Inputs): number {
    const { board } = trial;
    board.run(700);
    // It starts a game that has a title screen.
    board.tap(pins[1], PRESS_MS);
    board.run(inputs.between(4000, 6000) / 10);
    const startMs = board.ms;
    trial.takeProfile();
    const delays = Array.from({ length: PRESSES }, (_, press) => {
        const [pin, column] = [pins[press % 2], playerColumn(board) + (press % 2 === 0 ? 1 : -1)];
        board.hold(pin);
        const delayMs = board.runUntil(() => board.leds()[4][column] >= LIT, PRESS_MS, LOOK_MS);
        board.run(PRESS_MS - delayMs);
        board.release(pin);
        board.run(startMs + (press + 1) * PERIOD_MS - board.ms);
        return delayMs;
    });
    trial.keepProfile(name, trial.takeProfile(), PRESSES, "press");
    return mean(delays);
}
