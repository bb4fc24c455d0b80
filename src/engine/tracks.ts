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
        // For steering: the steps since a key was pressed, and the cell that A+B would put it back in.
        keySteps: number;
        home: number;

        constructor(axis: Axis, size: number) {
            this.axis = axis;
            this.size = numbers.within(1, MAX_SIZE, size);
            this.cell = this.speed = this.progress = this.keySteps = this.home = 0;
        }
    }

    /** True when something has moved, appeared or changed size since the last touch test. */
    export let areChanged = false;

    export function thousandths(cells: number): number {
        return numbers.whole(cells * THOUSAND, MAX_CELLS * THOUSAND);
    }

    /** Puts a track in a cell without passing through those between. Only a leaving sprite can be off screen. */
    export function jump(track: Track, cell: number, rule: EdgeRule): void {
        const wholeCell = numbers.whole(cell, MAX_CELLS);
        const newCell = rule === EdgeRule.Leave ? wholeCell : numbers.within(0, lastCell(track), wholeCell);
        track.cell = newCell;
        track.progress = 0;
        areChanged = loop.isStale = true;
    }

    /** Sends a track some whole cells along, and starts its time in the next cell afresh. */
    export function travel(track: Track, cells: number): void {
        const progress = numbers.whole(Math.idiv(track.progress, CELL) + cells, MAX_TRAVEL);
        track.progress = Math.imul(progress, CELL);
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
