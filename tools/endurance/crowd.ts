// The most that a game may ask of RAM: every sprite, the OLED, a gamepad and four handlers that pause.
import type { Version } from "../emulator/board.ts";
import type { Trial } from "./trial.ts";

const SPRITE_LIMITS = { 1: 32, 2: 128 };
const PAUSING_HANDLERS = 4;
// On V1, some wait their turn.
const LEAST_PAUSED = { 1: 2, 2: 4 };

const SWAP_A_BALL = `
    pixelPlay.remove(other)
    addBall()
    pixelPlay.playSound(pixelPlay.Effect.Hit)
    if (randint(0, 20) == 0) basic.pause(50)`;

function programWith(onTouch: string): string {
    return `
function made(sprites: number) {}
function paused(handlers: number) {}
function touched(score: number) {}
function addBall() { pixelPlay.launch(pixelPlay.Kind.Ball, randint(0, 31), randint(0, 15), 3, 2) }
let pausedNow = 0
pixelPlay.useOled(pixelPlay.Grid.Cells32x16)
pixelPlay.useGamepad(pixelPlay.Gamepad.KeyestudioSmart)
pixelPlay.onNewGame(function () {
    for (let ball = 0; ball < 200; ball++) addBall()
})
for (let handler = 0; handler < ${PAUSING_HANDLERS}; handler++) {
    pixelPlay.every(100, function () {
        made(pixelPlay.sprites.all.length)
        paused(++pausedNow)
        basic.pause(700)
        pausedNow--
    })
}
pixelPlay.onTouch(pixelPlay.Kind.Ball, pixelPlay.Kind.Ball, function (sprite, other) {
    pixelPlay.changeScore(1)
    touched(pixelPlay.score())${onTouch}
})`;
}

/** @param isChurning whether sprites are removed and launched all the time, by a handler that also pauses */
export function crowd(version: Version, isChurning: boolean): Trial {
    return {
        name: `${isChurning ? "Changing" : "Steady"} crowd on V${version}`,
        program: programWith(isChurning ? SWAP_A_BALL : ""),
        version,
        length: version === 1 ? 120_000 : 30_000,
        play({ board, callsOf, hasPlayed }) {
            const calls = ["made", "paused", "touched"].map(callsOf);
            while (!hasPlayed(board.ms)) board.run(50);
            const [sprites, handlers, touches] = calls.map((some) =>
                some.reduce((most, { argument }) => Math.max(most, argument), 0)
            );
            const played = `${sprites} sprites, ${handlers} paused, ${touches} touches`;
            if (sprites !== SPRITE_LIMITS[version] || handlers < LEAST_PAUSED[version] || touches === 0)
                throw new Error(`The crowd was only ${played}.`);
            return { played };
        }
    };
}
