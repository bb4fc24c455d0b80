// How a player of Cave Run expects a move to turn out. Times are in frames, and lengths in pixels.
import { HEIGHT } from "../../panel/panel.ts";
import { isUpright, TILE, type Box, type Mover, type View } from "./view.ts";

export interface Move {
    jumps: boolean;
    /** When it starts and stops running to the right. */
    from: number;
    to: number;
}

export interface Outcome {
    /** How far to the right it has got. */
    gain: number;
    frames: number;
    leavesGround: boolean;
}

const GRAVITY = 0.1;
const JUMP_SPEED = 2.02;
const PATROL_SPEED = 1 / 3;
/** Where it lands must be safe for this long. */
const REST_FRAMES = 14;
const MARGIN = 2;

function overlap(box: Box, other: Box, margin = 0): boolean {
    return (
        box.x - margin < other.x + other.width &&
        other.x < box.x + box.width + margin &&
        box.y - margin < other.y + other.height &&
        other.y < box.y + box.height + margin
    );
}

function meets({ x, y, width, height }: Box, right: number, down: number, solids: Box[]): Box | undefined {
    const moved = { x: x + right, y: y + down, width, height };
    return solids.find((solid) => overlap(moved, solid));
}

function isSolid({ sort }: Mover): boolean {
    return sort === "platform" || sort === "lift";
}

function squashes(miner: Box, mover: Mover): boolean {
    return mover.sort === "beetle" && Math.abs(miner.x - mover.x - 1) < 4 && overlap(miner, mover, MARGIN);
}

function patrol(mover: Mover, walls: Box[]): Mover {
    const axis = isUpright(mover) ? "y" : "x";
    const next = { ...mover, [axis]: mover[axis] + mover.way * PATROL_SPEED };
    const foot = { x: next.x + (mover.way < 0 ? 0 : next.width - 1), y: next.y + next.height };
    const turns =
        next.y < 0 ||
        next.y + next.height > HEIGHT ||
        walls.some((wall) => overlap(next, wall)) ||
        (mover.sort === "beetle" && !walls.some((wall) => overlap({ ...foot, width: 1, height: 1 }, wall)));
    return turns ? { ...mover, way: -mover.way } : next;
}

/** What the miner is standing on, if anything. */
export function groundOf({ miner, walls, movers }: View): Box | undefined {
    return meets(miner, 0, 1, walls.concat(movers.filter(isSolid)));
}

/** The movers in each frame from now on. */
export function forecast({ movers, walls }: View): (frame: number) => Mover[] {
    const frames = [movers];
    return (frame) => {
        while (frames.length <= frame)
            frames.push(frames[frames.length - 1].map((one) => patrol(one, walls)));
        return frames[frame];
    };
}

/** It gives nothing for a move that would cost a life. */
export function foresee(view: View, moversAt: (frame: number) => Mover[], move: Move): Outcome | undefined {
    const miner = { ...view.miner };
    const walls = view.walls.filter(({ x }) => x > miner.x - 2 * TILE && x < miner.x + move.to + 2 * TILE);
    let speed = move.jumps ? -JUMP_SPEED : 0;
    let leavesGround = false;
    let frames = 0;
    for (let frame = 0; frame <= Math.max(frames, move.to) + REST_FRAMES; frame++) {
        const movers = moversAt(frame);
        const solids = walls.concat(movers.filter(isSolid));
        if (frame >= move.from && frame < move.to && !meets(miner, 1, -0.5, walls)) miner.x++;
        // There is no telling which way he would slide past the end of a platform.
        if (speed !== 0 && meets(miner, 1, -1, movers)) return undefined;
        speed += GRAVITY;
        const ground = speed > 0 ? meets(miner, 0, Math.max(speed, 1), solids) : undefined;
        // A lift may also come down on his head.
        if (ground && ground.y > miner.y + miner.height / 2) {
            miner.y = ground.y - miner.height;
            speed = 0;
            const ridden = movers.find((mover) => mover === ground && mover.sort === "platform");
            if (ridden) miner.x += ridden.way * PATROL_SPEED;
        } else {
            leavesGround = true;
            frames = frame;
            if (speed < 0 && (miner.y + speed < 0 || meets(miner, 0, speed, solids))) speed = 0;
            miner.y += speed;
        }
        if (view.doors.some((door) => overlap(miner, door))) return { gain: Infinity, frames, leavesGround };
        if (speed > 1 && movers.some((mover) => squashes(miner, mover)))
            return { gain: miner.x - view.miner.x, frames, leavesGround };
        const harms = view.spikes.concat(movers.filter((mover) => !isSolid(mover)));
        if (miner.y + miner.height >= HEIGHT || harms.some((harm) => overlap(miner, harm, MARGIN)))
            return undefined;
    }
    return { gain: miner.x - view.miner.x, frames: Math.max(frames, move.to), leavesGround };
}
