import assert from "node:assert/strict";
import { Panel } from "../../tools/panel/panel.ts";
import { oledSays } from "../../tools/players/sight.ts";
import { CARD_MS, REPLAY_MS } from "../support/player.ts";
import { program, type TestBoard } from "./programs.ts";
import { PAGES, scoreOperations } from "./score-pages.ts";
import { BOOT_MS, buildFor, testOnBothBoards } from "./support.ts";

// A round marks the best score as it starts, scores the given points at once, and ends when B is pressed.
const GAME = `
    useOled(Grid.Cells5x5)
    keepBestScore()
    if (given(1) == 1) forgetSavedScores()
    mark(canSaveScores() ? 1 : 0)
    onNewGame(() => { mark(bestScore()); createSprite(Kind.Player, 2, 4) })
    every(100, () => setScore(given(0)))
    onPress(Key.B, () => gameOver(Result.Lose))`;
const start = program(GAME);

function boot(board: TestBoard): { canSave: boolean; best: number } {
    board.run(BOOT_MS + 300);
    const [canSave, best] = board.takeMarks();
    return { canSave: canSave === 1, best };
}

/** Plays a round, checks its card, and starts the next. Returns the best score then. */
function play(board: TestBoard, points: number, isSaved = true): number {
    const before = scoreOperations(board).length;
    board.give(points);
    board.run(300);
    assert.equal(scoreOperations(board).length, before, "nothing is written during play");
    board.tap("B", 40);
    board.give(0);
    board.run(CARD_MS + 200);
    assert.deepEqual([oledSays(board, "BEST"), oledSays(board, "NOT SAVED")], [true, !isSaved]);
    board.tap("A", 40);
    board.run(REPLAY_MS + 60);
    return board.takeMarks()[0];
}

testOnBothBoards("a best of 12 survives a power cycle, and only a new record is written", async (version) => {
    const board = await start(version, { oled: new Panel() });
    assert.deepEqual(boot(board), { canSave: true, best: 0 });
    assert.equal(play(board, 0), 0);
    assert.deepEqual(scoreOperations(board), []);
    assert.equal(play(board, 12), 12);

    assert.equal(boot(board.powerCycle()).best, 12);
    assert.deepEqual([play(board, 5), play(board, 12), play(board, -3)], [12, 12, 12]);
    assert.deepEqual(scoreOperations(board), []);
    assert.equal(play(board, 999_999_999), 999_999_999);
    assert.equal(scoreOperations(board).length, 36, "one record");
    assert.equal(boot(board.powerCycle()).best, 999_999_999);
});

testOnBothBoards("forgetting lasts, and writes nothing when there is nothing to forget", async (version) => {
    const board = await start(version, { oled: new Panel() });
    boot(board);
    play(board, 12);
    board.give(0, 1);
    assert.equal(boot(board.powerCycle()).best, 0);
    assert.equal(boot(board.powerCycle()).best, 0);
    assert.deepEqual(scoreOperations(board), []);
    board.give(0);
    assert.equal(boot(board.powerCycle()).best, 0);
    play(board, 3);
    assert.equal(boot(board.powerCycle()).best, 3);
});

function assertKeptInRam(board: TestBoard): void {
    assert.deepEqual(boot(board), { canSave: false, best: 0 });
    board.flashLog.length = 0;
    assert.deepEqual([play(board, 12, false), play(board, 5, false)], [12, 12]);
    assert.deepEqual(board.flashLog, []);
}

testOnBothBoards(
    "with Bluetooth on, the best score is kept in RAM, shown as NOT SAVED, and flash is not touched",
    async (version) => {
        const board = await start(version, { oled: new Panel() });
        // The runtimes use the flash controller themselves, at first boot and before they start Bluetooth.
        board.run(BOOT_MS);
        board.give(0, 1);
        board.powerCycle().run(1);
        board.softDevice = true;
        assertKeptInRam(board);
    }
);

testOnBothBoards(
    "a program that reaches into the pages is not overwritten, and its records are shown as NOT SAVED",
    async (version) => {
        const { freeBytes } = await buildFor(start.source, version);
        // On V2 the pages of the settings package lie between the scores and the end of the program's room.
        const bytes = freeBytes - (version === 1 ? 0 : 8192) - 2 * PAGES[version].pageBytes + 200;
        const chunks = Array.from({ length: Math.ceil(bytes / 2000) }, (_, index) => {
            const digits = index
                .toString(16)
                .padStart(4, "0")
                .repeat(Math.min(2000, bytes - index * 2000) >> 1);
            return `hex\`${digits}\``;
        });
        const board = await program(`${GAME}\nif (given(2)) mark([${chunks.join(",")}].length)`)(version, {
            oled: new Panel()
        });
        assert.notEqual(board.readMemory(PAGES[version].firstPage, 8).join(), Array(8).fill(0xff).join());
        assertKeptInRam(board);
    }
);
