// Small games on V1 in which many things wait at once, while a child presses A, B or both.
import { Dice } from "../fuzz/dice.ts";
import type { Trial } from "./trial.ts";

const TEN_MINUTES_MS = 600_000;
const CHORDS = [["A"], ["B"], ["A", "B"]] as const;
/** Now and then she rests, which lets a lost round be played again. */
const REST_MS = 1100;

function gameWith(whenHit: string, extras: string[]): string {
    return `
function began(round: number) {}
namespace pixelPlay {
    onNewGame(() => {
        began(0)
        moveWithButtons(createSprite(Kind.Player, 2, 4), Movement.LeftRight)
    })
    every(900, () => launch(Kind.Enemy, randint(0, 4), 0, 0, 4))
    onEdge(Kind.Enemy, Edge.Bottom, () => changeScore(1))
    onTouch(Kind.Player, Kind.Enemy, (player, brick) => {
        remove(brick)
        basic.showIcon(IconNames.No)
        ${whenHit}
    })
    ${extras.join("\n")}
}`;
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
    return Object.entries(PROGRAMS).map(([name, program]) => ({
        name: `${name} on V1, seed ${seed}`,
        program,
        version: 1,
        seed,
        length: TEN_MINUTES_MS,
        spareFibers: 2,
        play({ board, callsOf, hasPlayed }) {
            const [dice, replays] = [new Dice(seed), callsOf("began")];
            let presses = 0;
            for (; !hasPlayed(board.ms); presses++) {
                const buttons = dice.pick(CHORDS);
                for (const button of buttons) board.hold(button);
                board.run(dice.between(60, 160));
                for (const button of buttons) board.release(button);
                board.run(dice.chance(4) ? REST_MS : dice.between(180, 340));
            }
            return { played: `${presses} presses, ${replays.length + 1} rounds` };
        }
    }));
}
