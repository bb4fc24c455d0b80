// Plays Space Raid from the picture alone: keeps out from under bombs, and otherwise lines up on a raider.
import { HEIGHT, WIDTH } from "../panel/panel.ts";
import { FRAME_MS, steer, type Machine, type Script } from "./machine.ts";
import { findPictures, type Area } from "./sight.ts";
import type { Point } from "./tracking.ts";

const SHIP = ["#..#####..#", "###########"];
const SHIP_WIDTH = SHIP[0].length;
const BOMB = ["#.#", ".#.", "###", "###", ".#."];
const GUN = ["###.###", "##...##", "#.#.#.#"];
/** The part of each that is the same in both of its frames. The aliens' are 9 wide, like the boss's middle. */
const RAIDERS = [
    [".?#.#.#?.", "??#####??"],
    ["..#####..", ".##...##."],
    [".#######.", "##.###.##"],
    [".########", "#########", "#########"]
];
const LOOK_MS = 3 * FRAME_MS;
/** How far the ship goes between two looks. */
const STRIDE = 3;
const SAFE_GAP = 11;

const between = (top: number, bottom: number): Area => ({
    from: { x: 0, y: top },
    to: { x: WIDTH - 1, y: bottom }
});

const middles = (machine: Machine, picture: string[], area: Area): Point[] =>
    findPictures(machine, picture, area).map(({ x, y }) => ({ x: x + (picture[0].length >> 1), y }));

/** The column of the ship's gun, unless the ship has blinked off. */
export function findShip(machine: Machine): number | undefined {
    return middles(machine, SHIP, between(60, 61)).at(0)?.x;
}

/** The middle of each alien, and of the boss. */
export function findRaiders(machine: Machine): Point[] {
    return RAIDERS.flatMap((picture) => middles(machine, picture, between(8, 56)));
}

export function* spaceRaidPlayer(machine: Machine): Script {
    let ship = WIDTH / 2;
    let [left, drift] = [0, 0];
    for (;;) {
        ship = findShip(machine) ?? ship;
        const raiders = findRaiders(machine);
        const newLeft = Math.min(...raiders.map(({ x }) => x));
        if (Math.abs(newLeft - left) <= STRIDE) drift = Math.sign(newLeft - left) || drift;
        left = newLeft;
        // A shot takes a while to arrive, and the last few aliens are quick.
        const lead = drift * (2 + 10 / Math.max(1, raiders.length));
        const worth = ({ x, y }: Point): number => 2 * y - Math.abs(x - ship);
        const raider = raiders.sort((one, other) => worth(other) - worth(one)).at(0);
        const gun = middles(machine, GUN, between(40, HEIGHT - 1)).at(0);
        const aim = gun?.x ?? (raider ? raider.x + lead : ship);
        const gap = safePlace(middles(machine, BOMB, between(34, HEIGHT - 1)), ship, aim) - ship;
        steer(machine, Math.abs(gap) < STRIDE ? 0 : gap);
        yield LOOK_MS;
    }
}

/** The place nearest to `aim` that is under no bomb, and that the ship can reach without crossing a low one. */
function safePlace(bombs: Point[], ship: number, aim: number): number {
    const risk = (place: number): number =>
        bombs.filter(({ x, y }) => Math.abs(x - place) < SAFE_GAP || (y > 42 && (x - ship) * (x - place) < 0))
            .length;
    const cost = (place: number): number => risk(place) * WIDTH + Math.abs(place - aim);
    const places = Array.from({ length: WIDTH - SHIP_WIDTH }, (_, x) => x + (SHIP_WIDTH >> 1));
    return places.reduce((best, place) => (cost(place) < cost(best) ? place : best));
}
