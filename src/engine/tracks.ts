// A sprite's place and motion along one axis. Every rule of motion is written for a track, and so only once.
namespace pixelPlay.tracks {
    /** Speeds are in thousandths of a cell a second. */
    export const THOUSAND = 1000;
    const STEPS_A_SECOND = 60;
    /** One cell, in the units of `fraction`. A step adds `speed` to it. */
    export const CELL = THOUSAND * STEPS_A_SECOND;
    /** The limit of positions, in cells, and of speeds, in cells a second. */
    const MAX_CELLS = 1000;
    export const MAX_SIZE = 256;
    export const MAX_TRAVEL = 256;

    export class Track {
        axis: Axis;
        /** The first of the cells that the sprite covers. */
        cell: number;
        size: number;
        speed: number;
        /** Progress towards the next cell, either way. */
        fraction: number;
        /** Whole cells that are still to be travelled, one at a time. */
        owed: number;
        /** The way that it went in the last beat: -1, 0 or 1. */
        moved: number;
        /** True while its speed holds it against an edge that it has already reported. */
        isBlocked: boolean;

        constructor(axis: Axis) {
            this.axis = axis;
            this.size = 1;
            this.cell = this.speed = this.fraction = this.owed = this.moved = 0;
            this.isBlocked = false;
        }
    }

    /** True when something has been put in a new place, or has changed size, since the last touch test. */
    export let hasJumped = false;
    /** True when the program has asked for travel that has not begun. */
    export let hasOrders = false;

    export function thousandths(cells: number): number {
        return numbers.whole(cells * THOUSAND, MAX_CELLS * THOUSAND);
    }

    export function noteJump(): void {
        hasJumped = loop.isUnsettled = true;
    }

    /** Puts a track in a cell without passing through those between. */
    export function jump(track: Track, cell: number): void {
        track.cell = cell;
        track.fraction = track.owed = track.moved = 0;
        track.isBlocked = false;
        noteJump();
    }

    export function setPosition(track: Track, position: number): void {
        const amount = thousandths(position);
        jump(track, Math.idiv(amount, THOUSAND));
        track.fraction = fractionOf(amount);
    }

    export function setSize(track: Track, size: number): void {
        track.size = numbers.within(1, MAX_SIZE, size);
        noteJump();
    }

    /** Sends a track some whole cells along. It gets there when the sprites next settle. */
    export function travel(track: Track, cells: number): void {
        if (cells === 0) return;
        track.owed = numbers.whole(track.owed + cells, MAX_TRAVEL);
        track.isBlocked = false;
        hasOrders = loop.isUnsettled = true;
    }

    export function changePosition(track: Track, by: number): void {
        const amount = thousandths(by);
        travel(track, Math.idiv(amount, THOUSAND) + drift(track, fractionOf(amount)));
    }

    /** Adds to the fraction, and returns the whole cells that this makes. */
    export function drift(track: Track, amount: number): number {
        let fraction = track.fraction + amount;
        let cells = 0;
        for (; fraction >= CELL; fraction -= CELL) cells++;
        for (; fraction <= -CELL; fraction += CELL) cells--;
        track.fraction = fraction;
        return cells;
    }

    /** Makes the speed point one way, and keeps the time until the next cell. */
    export function head(track: Track, way: number): void {
        if (track.speed * way >= 0) return;
        track.speed = -track.speed;
        track.fraction = -track.fraction;
        track.owed = -track.owed;
    }

    /** The furthest cell in which the whole sprite is still on the screen. */
    export function lastCell(track: Track): number {
        return Math.max(0, screen.cellsAlong(track.axis) - track.size);
    }

    /** Twice the position of the middle, which keeps it whole. */
    export function doubleMiddle(track: Track): number {
        return track.cell + track.cell + track.size;
    }

    function fractionOf(amount: number): number {
        return (amount % THOUSAND) * STEPS_A_SECOND;
    }
}
