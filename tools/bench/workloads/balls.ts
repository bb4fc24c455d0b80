// One-pixel sprites that bounce round the screen, with a handler for each touch between them.
import { MARK, type Bench, type Trial } from "../bench.ts";
import type { Inputs } from "../inputs.ts";
import type { Pair } from "../table.ts";

export interface Field {
    name: string;
    setUp: string;
    width: number;
    height: number;
    /** In cells a second, along each axis. */
    speeds: [least: number, most: number];
    /** The function that makes each picture. */
    present: string;
}

export interface Pace {
    picturesASecond: number;
    /** Game time as a share of board time. */
    speedPercent: number;
    /** Time awake for each 1/60 s of game time, drawing and sending included. */
    stepMs: number;
}

export const OLED: Field = {
    name: "OLED",
    setUp: "pixelPlay.useOled(pixelPlay.Grid.Pixels128x64)",
    width: 128,
    height: 64,
    speeds: [20, 60],
    present: "pixelOled.view.present"
};
export const LEDS: Field = {
    name: "LEDs",
    setUp: "",
    width: 5,
    height: 5,
    speeds: [1, 5],
    present: "pixelPlay.ledView.presentWith"
};

export const SPRITE_LIMIT = { v2: 128, v1: 32 };

const SETTLE_MS = 400;
const WATCH_MS = 2000;
const LIMIT_MS = 60_000;

export function showsEnough({ picturesASecond }: Pace): boolean {
    return picturesASecond >= 50;
}

/** The game's clock is read between pictures, so it may be one of them behind. */
export function isInRealTime({ speedPercent }: Pace): boolean {
    return speedPercent >= 98.5;
}

function program(field: Field, counts: Required<Pair<number[]>>, inputs: Inputs): string {
    const speed = (): number => 128 + inputs.between(...field.speeds) * (2 * inputs.between(0, 1) - 1);
    const starts = Array.from({ length: SPRITE_LIMIT.v2 }, () => [
        inputs.between(0, field.width - 1),
        inputs.between(0, field.height - 1),
        speed(),
        speed()
    ]);
    return `${MARK}${field.setUp}
        const starts = hex\`${Buffer.from(starts.flat()).toString("hex")}\`
        let touches = 0, at = 0
        pixelPlay.onTouch(pixelPlay.Kind.Ball, pixelPlay.Kind.Ball, (sprite, other) => { touches += 1 })
        for (const count of control.ramSize() < 65536 ? [${counts.v1.join()}] : [${counts.v2.join()}]) {
            for (; at < 4 * count; at += 4)
                pixelPlay.launch(pixelPlay.Kind.Ball, starts[at], starts[at + 1], starts[at + 2] - 128, starts[at + 3] - 128)
            basic.pause(${SETTLE_MS})
            mark(pixelPlay.stopwatch())
            basic.pause(${WATCH_MS})
            mark(pixelPlay.stopwatch())
        }`;
}

function watch(trial: Trial, field: Field, counts: number[]): Pace[] {
    const { board } = trial;
    const [marks, pictures] = [trial.callsOf("mark"), trial.callsOf(field.present)];
    return counts.map((count, index) => {
        board.runUntil(() => marks.length > 2 * index, LIMIT_MS);
        const [awakeBeforeMs, picturesBefore] = [board.ms - board.asleepMs, pictures.length];
        trial.takeProfile();
        board.runUntil(() => marks.length > 2 * index + 1, LIMIT_MS);
        const [start, end] = marks.slice(2 * index);
        const [boardMs, gameMs] = [end.ms - start.ms, end.argument - start.argument];
        const steps = (60 * gameMs) / 1000;
        trial.keepProfile(`${count} sprites on the ${field.name}`, trial.takeProfile(), steps, "step");
        return {
            picturesASecond: (1000 * (pictures.length - picturesBefore)) / boardMs,
            speedPercent: (100 * gameMs) / boardMs,
            stepMs: (board.ms - board.asleepMs - awakeBeforeMs) / steps
        };
    });
}

/** The pace of the game at each of some rising numbers of sprites. */
export function paceOfBalls(
    bench: Bench,
    field: Field,
    counts: Required<Pair<number[]>>
): Promise<Pair<Pace[]>> {
    return bench.onBoards(program(field, counts, bench.inputs()), (trial) =>
        watch(trial, field, counts[`v${trial.board.version}`])
    );
}
