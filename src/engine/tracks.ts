// A sprite's place and motion along one axis. Every rule of motion is written for a track, and so only once.
namespace pixelPlay.tracks {
    /** Speeds are in thousandths of a cell a second. */
    export const THOUSAND = 1000;
    export const STEPS_A_SECOND = 60;
    /** One cell, in the units of `progress`. A step adds `speed` to it. */
    export const CELL = THOUSAND * STEPS_A_SECOND;
    /** The limit of positions, in cells, and of speeds, in cells a second. */
    export const MAX_CELLS = 1000;
    export const MAX_SIZE = 256;
    /** The furthest that a sprite can be sent at once, in cells. */
    export const MAX_TRAVEL = 256;

    export class Track {
        axis: Axis;
        /** The first of the cells that the sprite covers. */
        cell: number;
        size: number;
        speed: number;
        /** How far it has still to go, either way. It moves on a cell for each CELL of this. */
        progress: number;
        // Steering keeps two numbers here, and says what they mean.
        keyState: number;
        home: number;

        constructor(axis: Axis, cell: number, size: number, rule: EdgeRule) {
            this.axis = axis;
            this.size = numbers.within(1, MAX_SIZE, size);
            this.cell = this.speed = this.progress = this.keyState = this.home = 0;
            jump(this, cell, rule);
        }
    }

    export function thousandths(cells: number): number {
        return numbers.whole(cells * THOUSAND, MAX_CELLS * THOUSAND);
    }

    /** Puts a track in a cell without passing through those between. Only a leaving sprite can be off screen. */
    export function jump(track: Track, cell: number, rule: EdgeRule): void {
        if (rule !== EdgeRule.Leave) cell = numbers.within(0, lastCell(track), cell);
        cell = numbers.whole(cell, MAX_CELLS);
        track.cell = cell;
        track.home = cell;
        track.progress = 0;
        loop.isStale = true;
    }

    /** Sends a track some whole cells along, and starts its time in the next cell afresh. */
    export function travel(track: Track, cells: number): void {
        track.progress = (Math.idiv(track.progress, CELL) + cells) * CELL;
    }

    export function reverse(track: Track): void {
        track.speed = -track.speed;
        track.progress = -track.progress;
    }

    /** The furthest cell in which the whole sprite is still on the screen. */
    export function lastCell(track: Track): number {
        return Math.max(screen.cellsAlong(track.axis) - track.size, 0);
    }

    /** Twice the position of the middle, which keeps it whole. */
    export function doubleMiddle(track: Track): number {
        return track.cell + track.cell + track.size;
    }
}
