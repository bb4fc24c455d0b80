// The most that a game may ask of RAM: every sprite, the OLED, a gamepad and five handlers that wait.
import type { Version } from "../emulator/board.ts";
import type { Trial } from "./trial.ts";

const SPRITE_LIMITS = { 1: 32, 2: 128 };
const WAITING = 5;

const SWAP_BALLS = `
pixelPlay.onTouch(pixelPlay.Kind.Ball, pixelPlay.Kind.Ball, function (sprite, other) {
    pixelPlay.changeScore(1)
    pixelPlay.remove(other)
    addBall()
    pixelPlay.playSound(pixelPlay.Effect.Hit)
    if (randint(0, 20) == 0) basic.pause(50)
})`;

const FULL = { balls: 200, timers: WAITING, wait: "basic.pause(700)", touching: "" };
/** A wait in one of core's show blocks takes the most RAM. With it, V1 holds fewer of one thing or the other. */
const SHOW = 'basic.showString("Hi", 20)';

const CROWDS = {
    Steady: FULL,
    /** Sprites are removed and launched all the time, by a handler that also pauses. */
    Changing: { ...FULL, timers: WAITING - 1, touching: SWAP_BALLS },
    Talking: { ...FULL, timers: 3, wait: SHOW },
    "Smaller talking": { ...FULL, balls: 24, wait: SHOW }
};

function programWith({ balls, timers, wait, touching }: typeof FULL): string {
    return `
function made(sprites: number) {}
function paused(handlers: number) {}
function touched(score: number) {}
function addBall() { pixelPlay.launch(pixelPlay.Kind.Ball, randint(0, 31), randint(0, 15), 3, 2) }
let pausedNow = 0
pixelPlay.useOled(pixelPlay.Grid.Cells32x16)
pixelPlay.useGamepad(pixelPlay.Gamepad.KeyestudioSmart)
pixelPlay.onNewGame(function () {
    for (let ball = 0; ball < ${balls}; ball++) addBall()
})
for (let handler = 0; handler < ${timers}; handler++) {
    pixelPlay.every(100, function () {
        made(pixelPlay.count(pixelPlay.Kind.Ball))
        touched(pixelPlay.score())
        paused(++pausedNow)
        ${wait}
        pausedNow--
    })
}
${touching}`;
}

export function crowd(version: Version, sort: keyof typeof CROWDS): Trial {
    const { balls, timers, touching } = CROWDS[sort];
    return {
        name: `${sort} crowd on V${version}`,
        program: programWith(CROWDS[sort]),
        version,
        length: version === 1 ? 120_000 : 30_000,
        play({ board, callsOf, hasPlayed }) {
            const calls = ["made", "paused", "touched"].map(callsOf);
            while (!hasPlayed(board.ms)) board.run(50);
            const [sprites, handlers, touches] = calls.map((some) =>
                some.reduce((most, { argument }) => Math.max(most, argument), 0)
            );
            const played = `${sprites} sprites, ${handlers} paused, ${touches} touches`;
            if (
                sprites !== Math.min(balls, SPRITE_LIMITS[version]) ||
                handlers < timers ||
                touches > 0 !== (touching !== "")
            )
                throw new Error(`The crowd was only ${played}.`);
            return { played };
        }
    };
}
