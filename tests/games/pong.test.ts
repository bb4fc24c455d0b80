import assert from "node:assert/strict";
import { test } from "node:test";
import { fire, perform, wait } from "../../tools/players/machine.ts";
import { playPong, readPongScore, seePong } from "../../tools/players/pong.ts";
import { awaitCard, choose, chosenItem } from "../../tools/players/screens.ts";
import type { Point } from "../../tools/players/tracking.ts";
import {
    film,
    holdFor,
    KEYESTUDIO,
    KITRONIK,
    KITRONIK_KEYS,
    pitches,
    playFor,
    press,
    PROMPT,
    shows,
    start,
    startPong,
    type Game
} from "./support.ts";

const [TOP, MIDDLE, BOTTOM] = [8, 32, 56];
const DIALS = "pixelPlay.useDial(AnalogPin.P1)\npixelPlay.useDial(AnalogPin.P2, pixelPlay.Player.Two)\n";
const SERVE_PLACE = { x: 62, y: 30 };

const paddles = (game: Game) => [seePong(game).left?.middle, seePong(game).right?.middle];
const isPaused = (game: Game) => shows(game, "PAUSED", 2);

/** Checks each picture: the ball stays in play, keeps moving, and leaves the paddles whole. */
function umpire(game: Game) {
    let last: Point = SERVE_PLACE;
    let [stillFrames, unseenFrames] = [0, 0];
    return () => {
        const view = seePong(game);
        const { ball, left, right } = view;
        assert.deepEqual([left?.length, right?.length], [14, 14]);
        if (!ball) {
            assert.ok(++unseenFrames < 60, "the ball is missing");
            return view;
        }
        const isServe = ball.x === SERVE_PLACE.x && ball.y === SERVE_PLACE.y;
        // Two steps can fall between two looks.
        const reach = 6 * (unseenFrames + 1) + 1;
        if (!isServe) assert.ok(Math.hypot(ball.x - last.x, ball.y - last.y) <= reach, "the ball jumped");
        stillFrames = ball.x === last.x && ball.y === last.y ? stillFrames + 1 : 0;
        assert.ok(stillFrames < (isServe ? 55 : 4), "the ball is stuck");
        [last, unseenFrames] = [ball, 0];
        return view;
    };
}

for (const level of ["EASY", "NORMAL", "HARD"]) {
    test(`${level}: a player who angles the shots wins`, async () => {
        const game = await startPong(level);
        const card = await perform(game, playPong(game, "expert", umpire(game)));
        assert.equal(card?.headline, "YOU WIN");
        assert.match(card.detail, /^SCORE 10-\d$/);
        for (const hertz of [523, 200, 659]) assert.ok(pitches(game).has(hertz), `${hertz} Hz`);
    });

    test(`${level}: an idle player loses, and fire leads back to the menu`, async () => {
        for (const seed of [1, 2, 3]) {
            const game = await startPong(level, "", { seed });
            const card = await perform(game, awaitCard(game));
            assert.equal(card?.headline, "YOU LOSE");
            assert.match(card.detail, /^SCORE \d-10$/);
            await perform(game, fire(game));
            assert.equal(chosenItem(game, level.length), level);
        }
    });
}

test("a beginner beats the easy computer, and loses to the hard one", async () => {
    for (const [level, headline] of [
        ["EASY", "YOU WIN"],
        ["HARD", "YOU LOSE"]
    ]) {
        const game = await startPong(level);
        assert.equal((await perform(game, playPong(game, "beginner")))?.headline, headline);
    }
});

test("the menu says what to press, and A+B does not change the choice", async () => {
    const game = await start("pixelPlay.playPong()");
    assert.ok(shows(game, "A/B: CHOOSE") && shows(game, PROMPT) && !shows(game, "MENU"));
    await press(game, "A");
    game.hold("A");
    await game.advance(30);
    await game.tap("B", 80);
    game.release("A");
    await perform(game, awaitCard(game));
    await perform(game, fire(game));
    assert.equal(chosenItem(game, 4), "EASY");
});

test("a rally of a minute sends few bytes a frame and leaves the court whole; a pause sends none", async () => {
    const game = await startPong("HARD", "", { keepTransfers: true });
    const courts = new Map<string, string>();
    const bytes: number[] = [];
    let framesOverDigits = 0;
    await playFor(game, playPong(game), 60_000, () => {
        bytes.push(game.transfers.splice(0).reduce((sum, transfer) => sum + transfer.bytes.length + 1, 0));
        const { ball } = seePong(game);
        if (!ball) framesOverDigits++;
        if (!ball || (ball.x > 30 && ball.x < 94)) return;
        const score = readPongScore(game).join();
        assert.match(score, /^\d,\d$/);
        const court = game.oled
            .rows()
            .map((row) => row.slice(34, 94))
            .join("\n");
        assert.equal(court, courts.get(score) ?? court);
        courts.set(score, court);
    });
    assert.ok(framesOverDigits > 0 && courts.size > 0);
    assert.ok(bytes.sort((one, other) => one - other)[Math.floor(bytes.length * 0.99)] <= 150);

    await game.advance(200);
    await perform(game, fire(game));
    game.transfers.length = 0;
    await game.advance(2000);
    assert.ok(
        game.transfers.every((transfer) => transfer.direction === "read" || transfer.bytes.length <= 1)
    );
});

test("the top of a paddle sends the ball up, the middle straight and the bottom down", async () => {
    for (let way = -1, seed = 1; way <= 1; seed++) {
        assert.ok(seed < 30, "no serve came in clear of the walls");
        const game = await startPong("2 PLAYERS", DIALS, { seed });
        let ball = SERVE_PLACE;
        for (let lastX = ball.x; ball.x <= lastX;) {
            [lastX, ball] = [ball.x, seePong(game).ball ?? ball];
            const top = ball.y + 2 - way * 5 - 7;
            game.setAnalog("P1", 16 + ((top - 0.5) * 991) / 49);
            await game.advance(4);
        }
        // Near a wall the paddle has no room, and the ball bounces again.
        if (Math.abs(ball.y - SERVE_PLACE.y) > 18) continue;
        await game.advance(200);
        const climb = (seePong(game).ball ?? assert.fail("No ball")).y - ball.y;
        assert.equal(Math.abs(climb) <= 3 ? 0 : Math.sign(climb), way++);
    }
});

test("two dials place the paddles over the whole height", async () => {
    const game = await startPong("2 PLAYERS", DIALS);
    for (const [one, two, places] of [
        [1023, 1, [BOTTOM, TOP]],
        [1, 1023, [TOP, BOTTOM]],
        [524, 500, [MIDDLE, MIDDLE]]
    ] as const) {
        game.setAnalog("P1", one);
        game.setAnalog("P2", two);
        await game.advance(40);
        assert.deepEqual(paddles(game), places);
    }
});

test("two players use A and B against the pad, and the card names the winner", async () => {
    const game = await startPong("2 PLAYERS", KITRONIK);
    await holdFor(game, "A", 500);
    assert.deepEqual(paddles(game), [TOP, MIDDLE]);
    await holdFor(game, KITRONIK_KEYS.down, 500);
    assert.deepEqual(paddles(game), [TOP, BOTTOM]);
    const card = await perform(game, awaitCard(game));
    assert.equal(card?.headline, card?.detail.startsWith("SCORE 10") ? "P1 WINS" : "P2 WINS");
});

test("a pad's left and right buttons move the paddle too, and its fire pauses", async () => {
    const game = await start(`${KEYESTUDIO}pixelPlay.playPong()`);
    await perform(game, choose(game, "EASY"));
    await holdFor(game, "P15", 500);
    assert.equal(paddles(game)[0], TOP);
    await holdFor(game, "P13", 700);
    assert.equal(paddles(game)[0], BOTTOM);
    await press(game, "P14");
    assert.equal(new Set(await film(game, 1000, () => game.oled.rows().join())).size, 1);
    assert.ok(isPaused(game) && shows(game, PROMPT));
    await press(game, "P16");
    assert.ok(!isPaused(game));
});

test("rolling between A and B never pauses, however long they overlap", async () => {
    const game = await startPong("EASY");
    for (const [aloneMs, overlapMs] of [
        [90, 60],
        [300, 200],
        [20, 70],
        [100, 1000]
    ]) {
        for (const [from, to] of [
            ["A", "B"],
            ["B", "A"]
        ] as const) {
            game.hold(from);
            await game.advance(aloneMs);
            game.hold(to);
            await game.advance(overlapMs);
            game.release(from);
            assert.ok(!isPaused(game));
        }
    }
});

test("A+B pauses and takes back the first key's move, and the ball waits a moment afterwards", async () => {
    const game = await startPong("EASY", KEYESTUDIO);
    await perform(game, wait(1000));
    game.hold("A");
    await game.advance(45);
    await game.tap("B", 70);
    game.release("A");
    await game.advance(100);
    assert.ok(isPaused(game));
    await press(game, "P16");
    assert.equal(paddles(game)[0], MIDDLE);
    const places = await film(game, 700, () => seePong(game).ball?.x);
    assert.equal(places[15], places[0]);
    assert.notEqual(places.at(-1), places[0]);
});
