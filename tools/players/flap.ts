// Plays Flap, or its tutorial: it flaps whenever the bird is about to sink to the next pipe.
import { HEIGHT, WIDTH } from "../panel/panel.ts";
import { FRAME_MS, panelOf, type Machine, type Script } from "./machine.ts";
import { findPictures } from "./sight.ts";

export interface Sky {
    /** The part of the bird that is the same in every frame, from the bird's left side. */
    face: string[];
    birdLeft: number;
    /** From the top of the face to the bird's lowest row. */
    drop: number;
    pipeWidth: number;
}

const GAME_SKY: Sky = {
    face: ["?????##.##.", "?????##.##.", "?????######"],
    birdLeft: 24,
    drop: 5,
    pipeWidth: 14
};

export const TUTORIAL_SKY: Sky = {
    face: ["????###.", "????#.#.", "????####"],
    birdLeft: 20,
    drop: 6,
    pipeWidth: 10
};

const LEAST_GAP = 16;
const CLEARANCE = 4;
const LOOK_AHEAD_FRAMES = 2;
const HOLD_FRAMES = 3;
/** A bird that has not needed a flap for this long is waiting for its first. */
const PATIENCE_FRAMES = 60;

/** The top of the nearest lower pipe that has not been passed. */
function nextRim(machine: Machine, { birdLeft, pipeWidth }: Sky): number {
    const rows = panelOf(machine).rows();
    const rim = "#".repeat(pipeWidth);
    for (let x = birdLeft - pipeWidth; x < WIDTH; x++) {
        let above = Infinity;
        for (let y = 0; y < HEIGHT; y++) {
            if (!rows[y].startsWith(rim, x)) continue;
            if (y - above > LEAST_GAP) return y;
            above = y;
        }
    }
    return (HEIGHT * 2) / 3;
}

export function* flapper(machine: Machine, sky = GAME_SKY): Script {
    const lane = {
        from: { x: sky.birdLeft, y: 0 },
        to: { x: sky.birdLeft + sky.face[0].length - 1, y: HEIGHT - 1 }
    };
    let heights: number[] = [];
    for (let sinceFlap = PATIENCE_FRAMES; ; sinceFlap++) {
        const face = findPictures(machine, sky.face, lane).at(0);
        if (face) {
            const bottom = face.y + sky.drop;
            heights = [...heights, bottom].slice(-LOOK_AHEAD_FRAMES - 1);
            const isLow = (): boolean => 2 * bottom - heights[0] + CLEARANCE >= nextRim(machine, sky);
            if (sinceFlap >= PATIENCE_FRAMES || (sinceFlap > 2 * HOLD_FRAMES && isLow())) sinceFlap = 0;
        }
        if (sinceFlap < HOLD_FRAMES) machine.hold("A");
        else machine.release("A");
        yield FRAME_MS;
    }
}
