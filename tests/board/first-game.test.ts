import assert from "node:assert/strict";
import type { Board, Version } from "../../tools/emulator/board.ts";
import { findText } from "../../tools/font/read-text.ts";
import { Panel } from "../../tools/panel/panel.ts";
import { FIRST_GAME, FIRST_GAME_ON_OLED } from "../../tools/bench/workloads/games.ts";
import { REPLAY_MS } from "../support/player.ts";
import { BOOT_MS, startBoard, testOnBothBoards } from "./support.ts";

const [LEFT, RIGHT] = ["P15", "P13"] as const;
// From MakeCode's own font.
const TWO = "###../...#./.##../#..../####.";
const LETTER_B = "###../#..#./###../#..#./###..";

/** The field, as five strings of "#" and ".". */
type Look = (board: Board) => string[];

const onLeds: Look = (board) => board.ledRows();
const onOled: Look = ({ oled }) =>
    [8, 20, 32, 44, 56].map((y) => [8, 20, 32, 44, 56].map((x) => (oled.isLit(x, y) ? "#" : ".")).join(""));

function says({ oled }: Board, text: string, size = 1): boolean {
    return findText((x, y) => oled.isLit(x, y), text, size) !== undefined;
}

async function startGame(source: string, version: Version, oled?: Panel): Promise<Board> {
    const board = await startBoard(source, version, { oled });
    board.setAnalog("P1", 512);
    board.setAnalog("P2", 512);
    return board;
}

/** Waits for the next brick, goes to the column that `choose` picks for it, and lets it land. */
function meetBrick(board: Board, look: Look, choose: (brick: number) => number): void {
    board.runUntil(() => look(board)[1].includes("#"), 2500, 20);
    const column = choose(look(board)[1].indexOf("#"));
    for (let at = look(board)[4].indexOf("#"); at !== column; at += Math.sign(column - at)) {
        board.tap(column < at ? LEFT : RIGHT, 40);
        board.run(50);
    }
    assert.equal(look(board)[4].indexOf("#"), column);
}

function scoreTwoAndLose(board: Board, look: Look): void {
    for (let dodged = 0; dodged < 2; dodged++) {
        meetBrick(board, look, (brick) => (brick === 0 ? 1 : brick - 1));
        board.run(400);
    }
    meetBrick(board, look, (brick) => brick);
}

function replay(board: Board, look: Look): void {
    board.tap(LEFT, 40);
    board.run(REPLAY_MS + 80);
    const [top, ...rest] = look(board);
    assert.match(top, /^\.*#\.*$/);
    assert.deepEqual(rest, [".....", ".....", ".....", "..#.."]);
}

function awaitLeds(board: Board, picture: string, limitMs: number): void {
    board.runUntil(() => board.ledRows().join("/") === picture, limitMs, 10);
}

testOnBothBoards(
    "the 17-block game plays, ends, scrolls its score and best, and replays",
    async (version) => {
        const board = await startGame(FIRST_GAME, version);
        for (let round = 0; round < 2; round++) {
            scoreTwoAndLose(board, onLeds);
            awaitLeds(board, TWO, 1100);
            awaitLeds(board, LETTER_B, 2500);
            awaitLeds(board, TWO, 3500);
            awaitLeds(board, LETTER_B, 4000);
            replay(board, onLeds);
        }
        assert.deepEqual(board.drivenPins, []);
        assert.ok(board.transfers.every(({ address }) => address !== 0x3c && address !== 0x3d));
    }
);

for (const chip of ["ssd1306", "sh1106"] as const) {
    for (const address of [0x3c, 0x3d]) {
        testOnBothBoards(
            `with useOled it plays on an ${chip} at 0x${address.toString(16)}`,
            async (version) => {
                const oled = new Panel({ chip, address });
                const board = await startGame(FIRST_GAME_ON_OLED, version, oled);
                scoreTwoAndLose(board, onOled);
                assert.equal(oled.rows()[0], "#".repeat(64) + ".".repeat(64), "the frame starts in column 0");
                board.run(2400);
                assert.ok(says(board, "GAME OVER", 2) && says(board, "SCORE 2") && says(board, "BEST 2"));
                replay(board, onOled);
                assert.ok(!says(board, "GAME OVER", 2));
                assert.equal(oled.showedNoise, false);
                assert.ok(board.transfers.every(({ hertz }) => hertz <= 400_000));
            }
        );
    }
}

testOnBothBoards(
    "with no OLED it plays on the LEDs, and moves to one that is plugged in",
    async (version) => {
        const oled = Object.assign(new Panel(), { plugged: false });
        const board = await startGame(FIRST_GAME_ON_OLED, version, oled);
        board.run(BOOT_MS);
        scoreTwoAndLose(board, onLeds);
        awaitLeds(board, TWO, 1100);
        oled.plugged = true;
        board.runUntil(() => oled.isOn, 2000, 20);
        // A panel is switched on blank, and a whole picture takes up to 32 ms to send.
        board.run(50);
        assert.ok(says(board, "SCORE 2"));
    }
);
