// Core's show blocks, inside a game on the LEDs.
import assert from "node:assert/strict";
import { REPLAY_MS } from "../support/player.ts";
import { litLeds } from "../support/player.ts";
import { program, type TestBoard } from "./programs.ts";
import { BOOT_MS, testOnBothBoards } from "./support.ts";

const PLACES = ["on start", "forever", "a key handler", "a timer", "a touch handler", "on game over"];
const [GAME_OVER, ALL_IN_PLAY] = [5, [0, 1, 2, 3, 4]];
const PLAYER = "2,4";
const IMAGE_MS = 300;

// Each place whose bit is given shows, once and back to back, a picture of its own, its digit and a scroll.
const start = program(`
    let started = 0
    function isDue(place: number) { return ((given(0) & ~started) >> place) & 1 }
    function show(place: number) {
        if (!isDue(place)) return
        started |= 1 << place
        const picture = images.createImage("# . . . .\\n. . . . .\\n. . . . .\\n. . . . .\\n. . . . .")
        picture.setPixel(place % 5, 1 + Math.idiv(place, 5), true)
        picture.showImage(0, ${IMAGE_MS})
        basic.showNumber(place, 80)
        basic.showString("--", 15)
        mark(place)
    }
    onNewGame(() => moveWithButtons(createSprite(Kind.Player, 2, 4), Movement.LeftRight))
    basic.forever(() => show(1))
    usePin(DigitalPin.P16, Key.Fire)
    onPress(Key.Fire, () => show(2))
    every(50, () => show(3))
    every(50, () => {
        if (isDue(4) && count(Kind.Food) == 0) createSprite(Kind.Food, 2, 4)
        if (isDue(5)) gameOver(Result.Lose)
    })
    onTouch(Kind.Player, Kind.Food, (_, food) => { remove(food); show(4) })
    onGameOver(() => show(5))
    while (!given(0)) basic.pause(5)
    show(0)`);

/** The pictures, other than the game's, that stay for nearly as long as an image is asked to. */
function steadyPictures(board: TestBoard, isDone: () => boolean): string[] {
    const steady = new Set<string>();
    let [picture, sinceMs] = ["", 0];
    const watch = () => {
        if (litLeds(board) !== picture) [picture, sinceMs] = [litLeds(board), board.ms];
        if (board.ms - sinceMs >= IMAGE_MS - 50 && picture !== PLAYER) steady.add(picture);
        return isDone();
    };
    board.runUntil(watch, 8000, 10);
    return [...steady];
}

function assertAllShow(board: TestBoard, places: number[]): void {
    board.run(BOOT_MS);
    assert.equal(litLeds(board), PLAYER);
    board.give(places.reduce((mask, place) => mask | (1 << place), 0));
    board.tap("P16", 20);
    const pictures = steadyPictures(board, () => board.marks.length === places.length);
    assert.deepEqual(board.takeMarks().sort(), places);
    for (const place of places)
        assert.ok(pictures.includes(`0,0 ${place % 5},${place < 5 ? 1 : 2}`), PLACES[place]);
    assert.equal(pictures.length, 2 * places.length, `each digit shows too: ${pictures.join(" / ")}`);
}

const pairs = ALL_IN_PLAY.flatMap((first) => ALL_IN_PLAY.slice(first + 1).map((second) => [first, second]));

for (const places of [...ALL_IN_PLAY.map((place) => [place]), ...pairs, ALL_IN_PLAY]) {
    const names = places.map((place) => PLACES[place]).join(" and ");
    testOnBothBoards(
        `every show block in ${names} is seen, and then the game comes back`,
        async (version) => {
            const board = await start(version);
            assertAllShow(board, places);
            board.run(60);
            assert.equal(litLeds(board), PLAYER);
            board.tap("B", 60);
            assert.equal(litLeds(board), "3,4");
        }
    );
}

testOnBothBoards(
    "show blocks in on game over and in forever are seen, and a replay follows",
    async (version) => {
        const board = await start(version);
        board.run(BOOT_MS);
        board.give((1 << GAME_OVER) | (1 << 1));
        const pictures = steadyPictures(board, () => board.marks.length === 2);
        assert.ok(pictures.includes("0,0 0,2") && pictures.includes("0,0 1,1"), pictures.join(" / "));
        board.run(1200);
        board.tap("A", 80);
        board.run(REPLAY_MS + 40);
        assert.equal(litLeds(board), PLAYER);
    }
);

const startScrolling = program(`
    onNewGame(() => createSprite(Kind.Player, 2, 4))
    onPress(Key.A, () => { changeScore(42); scrollScore() })`);

testOnBothBoards(
    "scrolling the score waits like one show block, however often it is asked for",
    async (version) => {
        const board = await startScrolling(version);
        board.run(BOOT_MS);
        const { fibers } = board.memoryUse();
        for (let press = 0; press < 5; press++) {
            board.tap("A", 40);
            board.run(80);
        }
        assert.notEqual(litLeds(board), PLAYER);
        // One fiber scrolls, and one holds the game's picture until the LEDs are free.
        assert.equal(board.memoryUse().fibers, fibers + 2);
        board.run(3000);
        assert.equal(litLeds(board), PLAYER);
    }
);
