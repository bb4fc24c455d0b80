// Small games on V1 in which many things wait at once, while a child presses A, B or both.
import { mashed } from "./mashing.ts";
import type { Trial } from "./trial.ts";

function gameWith(whenHit: string, extras: string[]): string {
    return `
    onNewGame(() => moveWithButtons(createSprite(Kind.Player, 2, 4), Movement.LeftRight))
    every(900, () => launch(Kind.Enemy, randint(0, 4), 0, 0, 4))
    onEdge(Kind.Enemy, Edge.Bottom, () => changeScore(1))
    onTouch(Kind.Player, Kind.Enemy, (player, brick) => {
        tally()
        remove(brick)
        basic.showIcon(IconNames.No)
        ${whenHit}
    })
    ${extras.join("\n")}`;
}

const THREE_MORE = [
    "onPress(Key.Fire, () => basic.showNumber(score()))",
    `every(4000, () => basic.showString("RUN"))`,
    "basic.forever(() => { music.playTone(330, 250); basic.pause(250) })"
];

const PROGRAMS = {
    "Four waiting": gameWith("changeLives(-1)", THREE_MORE),
    "Five waiting": gameWith("changeLives(-1)", [
        ...THREE_MORE,
        "basic.forever(() => { if (score() > 1) basic.showIcon(IconNames.Yes) })"
    ]),
    "Core's buttons waiting": gameWith("gameOver(Result.Lose)", [
        "input.onButtonPressed(Button.A, () => basic.showArrow(ArrowNames.NorthWest))",
        "input.onButtonPressed(Button.B, () => basic.showArrow(ArrowNames.NorthEast))",
        "input.onButtonPressed(Button.AB, () => basic.showNumber(score()))"
    ])
};

export function waitingTrials(seed: number): Trial[] {
    return Object.entries(PROGRAMS).map(([name, program]) =>
        mashed({ name: `${name} on V1, seed ${seed}`, version: 1, seed }, "hits", program)
    );
}
