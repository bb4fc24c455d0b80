// Whole games, each with a player that works from the picture.
import { dodgeBricks } from "../../players/avoid-bricks.ts";
import { playBreakoutLevel } from "../../players/breakout.ts";
import { fire, perform, wait, type Machine, type Script } from "../../players/machine.ts";
import { playPong } from "../../players/pong.ts";

export interface Game {
    name: string;
    program: string;
    /** Gets from the title to the start of play. */
    begin?: (machine: Machine) => Script;
    play: (machine: Machine) => Script<unknown>;
}

export interface ReadyMadeGame extends Game {
    /** A function that runs once in each step. */
    step: string;
}

export const PAD = "pixelPlay.useGamepad(pixelPlay.Gamepad.KeyestudioSmart)\n";

export const FIRST_GAME = `let player: pixelPlay.Sprite = null
${PAD}pixelPlay.onNewGame(function () {
    player = pixelPlay.createSprite(pixelPlay.Kind.Player, 2, 4)
    pixelPlay.moveWithButtons(player, pixelPlay.Movement.LeftRight)
})
pixelPlay.every(1500, function () {
    pixelPlay.launch(pixelPlay.Kind.Enemy, randint(0, 4), 0, 0, 3.3)
})
pixelPlay.onEdge(pixelPlay.Kind.Enemy, pixelPlay.Edge.Bottom, function (sprite) {
    pixelPlay.changeScore(1)
})
pixelPlay.onTouch(pixelPlay.Kind.Player, pixelPlay.Kind.Enemy, function (sprite, other) {
    pixelPlay.gameOver(pixelPlay.Result.Lose)
})
`;
export const FIRST_GAME_ON_OLED = `pixelPlay.useOled(pixelPlay.Grid.Cells5x5)\n${FIRST_GAME}`;

const TITLE_MS = 700;
export const PLAY_MS = 10_000;

/** It stays out of the way of the bricks for as long as it is left to. */
function dodge(machine: Machine): Script {
    return dodgeBricks(machine, Infinity);
}

function* clearLevels(machine: Machine): Script {
    for (;;) yield* playBreakoutLevel(machine);
}

export const BLOCK_GAMES: Game[] = [
    { name: "17-block game", program: FIRST_GAME, play: dodge },
    { name: "17-block game on the OLED", program: FIRST_GAME_ON_OLED, play: dodge }
];

export const READY_MADE_GAMES: ReadyMadeGame[] = [
    {
        name: "Avoid Bricks",
        program: `${PAD}pixelPlay.playAvoidBricks()`,
        play: dodge,
        step: "pixelPlay.games.avoidBricks.fall"
    },
    {
        name: "Pong",
        program: `${PAD}pixelPlay.playPong()`,
        begin: fire,
        play: playPong,
        step: "pixelPlay.games.pong.movePaddles"
    },
    {
        name: "Breakout",
        program: `${PAD}pixelPlay.playBreakout()`,
        begin: fire,
        play: clearLevels,
        step: "pixelPlay.games.breakout.movePaddle"
    }
];

/** Calls `onStart` once play is under way, and then `watch` after each frame of the next PLAY_MS. */
export async function playFor(
    machine: Machine,
    game: Game,
    onStart: () => void,
    watch?: () => void
): Promise<void> {
    await perform(machine, wait(TITLE_MS));
    if (game.begin) await perform(machine, game.begin(machine));
    const script = game.play(machine);
    const playUntil = async (endMs: number, onFrame?: () => void): Promise<void> => {
        await perform(machine, script, { until: () => machine.ms >= endMs, watch: onFrame });
        if (machine.ms < endMs) throw new Error(`${game.name} ended before it had been measured.`);
    };
    await playUntil(machine.ms + TITLE_MS);
    onStart();
    await playUntil(machine.ms + PLAY_MS, watch);
}
