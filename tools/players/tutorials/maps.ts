// Players of the Maze and Crates tutorials: on the OLED, where each kind has its built-in look, and on the LEDs.
import { solve, type Room } from "../crates-solver.ts";
import { readRoom } from "../crates.ts";
import { FRAME_MS, type Machine, type Script } from "../machine.ts";
import { bestDirection, CRUMB } from "../maze.ts";
import { tapKeys } from "../pad.ts";
import { cornerOf, DIRECTIONS, STEPS, stepsFrom, tilesShowing, type Direction } from "../tiles.ts";
import { Atlas } from "./atlas.ts";

const PLAYER = ["..####..", ".######.", "????????", ".######.", "..####..", "########"];
const GHOST = ["..####..", ".#....#."];
const GHOST_PACE = 0.3;
const LOOKS = {
    workers: [PLAYER],
    wall: ["#######.", "#######."],
    crate: ["########", "##....##"],
    goal: [".###....", ".#####.."]
};

export function* oledMazePlayer(machine: Machine): Script {
    const walls = tilesShowing(machine, LOOKS.wall);
    const isOpen = (tile: number): boolean => !walls.includes(tile);
    for (;;) {
        const runner = tilesShowing(machine, PLAYER).map(cornerOf).at(0);
        const [chasers, food] = [tilesShowing(machine, GHOST).map(cornerOf), tilesShowing(machine, CRUMB)];
        const direction =
            runner && bestDirection({ runner, chasers, food, chaserPace: GHOST_PACE, bonuses: [], isOpen });
        if (direction) yield* tapKeys(machine, direction);
        else yield FRAME_MS;
    }
}

export function* ledMazePlayer(machine: Machine): Script {
    const atlas = new Atlas(machine);
    for (;;) {
        atlas.look();
        const open = atlas.tilesOf("floor", "food", "player", "enemy");
        const direction = bestDirection({
            runner: cornerOf(atlas.tilesOf("player")[0]),
            chasers: atlas.tilesOf("enemy").map(cornerOf),
            food: [...atlas.tilesOf("food"), ...atlas.frontier()],
            chaserPace: GHOST_PACE,
            bonuses: [],
            isOpen: (tile) => open.includes(tile)
        });
        if (direction) yield* atlas.step(direction);
        else yield FRAME_MS;
    }
}

/** It thinks again after every move, since a crate that is delivered leaves the room. */
function firstMove(room: Room | undefined): Direction | undefined {
    return room && solve(room)?.at(0);
}

export function* oledCratesPlayer(machine: Machine): Script {
    for (;;) {
        const move = firstMove(readRoom(machine, LOOKS));
        if (move) yield* tapKeys(machine, move);
        else yield FRAME_MS;
    }
}

/** The first step towards what has not been seen, without pushing anything. */
function wayToExplore(atlas: Atlas): Direction | undefined {
    const [[worker], open] = [atlas.tilesOf("player"), atlas.tilesOf("floor", "goal", "player")];
    const isOpen = (tile: number): boolean => open.includes(tile);
    const steps = stepsFrom(atlas.frontier().filter(isOpen), isOpen);
    return DIRECTIONS.find((way) => (steps.get(worker + STEPS[way]) ?? Infinity) < (steps.get(worker) ?? 0));
}

/** Plays one room. Stop it when that is done: it would take the words that then scroll by for a map. */
export function* ledCratesPlayer(machine: Machine): Script {
    const atlas = new Atlas(machine);
    atlas.look();
    for (;;) {
        const [[worker], crates, goals] = (["player", "crate", "goal"] as const).map((thing) =>
            atlas.tilesOf(thing)
        );
        if (goals.length < crates.length) goals.push(worker);
        const move =
            wayToExplore(atlas) ?? firstMove({ worker, walls: atlas.tilesOf("wall"), crates, goals });
        if (!move) return;
        yield* atlas.step(move);
    }
}
