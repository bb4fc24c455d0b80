import assert from "node:assert/strict";
import { test } from "node:test";
import { SimulatorRoom } from "../../tools/simulator/room.ts";
import { startSimulator, type InputName, type Simulator } from "../../tools/simulator/simulator.ts";
import { finishedProgram } from "./programs.ts";

const REFEREE = "\npixelPlay.onGameOver(() => serial.writeLine(pixelPlay.rounds.result + ''))";
const [PLAYER_ONE_WINS, PLAYER_TWO_WINS] = ["P1 WINS", "P2 WINS"];

test("duel: two simulators pair, a shot can be dodged, and either player can win", async () => {
    const program = finishedProgram("duel") + REFEREE;
    const room = new SimulatorRoom([await startSimulator(program)]);
    await room.advance(300);
    room.boards.push(await startSimulator(program, { seed: 2 }));
    await room.advance(1500);
    const [one, two] = room.boards;
    const tap = async (board: Simulator, names: InputName[], thenMs: number) => {
        for (const name of names) board.hold(name);
        await room.advance(90);
        for (const name of names) board.release(name);
        await room.advance(thenMs);
    };

    await tap(one, ["A", "B"], 50);
    await tap(two, ["B"], 1200);
    assert.deepEqual([two.ledRows(), one.serial], [["...#.", ".....", ".....", ".....", "..#.."], []]);
    await tap(two, ["A"], 300);
    await tap(two, ["A", "B"], 2200);
    assert.deepEqual(one.serial, [PLAYER_TWO_WINS]);

    await tap(two, ["A"], 300);
    await tap(one, ["A", "B"], 1200);
    assert.deepEqual(one.serial, [PLAYER_TWO_WINS, PLAYER_ONE_WINS]);
});
