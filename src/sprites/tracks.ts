// A sprite's place and motion along one axis. Every rule of motion is written for a track, and so only once.
// Each field takes 256 bytes of V1's RAM at the sprite limit.
namespace pixelPlay.tracks {
    /** Speeds are in thousandths of a cell a second. */
    export const THOUSAND = 1000;
    export const STEPS_A_SECOND = 60;
    /** One cell, in the units of `progress`. A step adds `speed` to it. */
    export const CELL = THOUSAND * STEPS_A_SECOND;
    export const MAX_SPEED = 1000 * THOUSAND;
    /** The limit of places either way, which leaves room round the biggest map. */
    export const MAX_CELLS = 3000;
    export const MAX_SIZE = 128;
    /** The furthest that a sprite can be sent at once, in cells. */
    export const MAX_TRAVEL = 256;

    /** 1 if a sprite has been made, removed, resized, sent or put somewhere since the last beat began. */
    let changes = 0;

    export class Track {
        /** The first of the cells that the sprite covers. */
        cell: number;
        size: number;
        speed: number;
        /** How far it has still to go, either way. It moves on a cell for each CELL of this. */
        progress: number;

        constructor(cell: number, size: number) {
            this.cell = this.size = this.speed = this.progress = 0;
            place(this, cell, size);
        }
    }

    export function thousandths(cells: number): number {
        return numbers.whole(cells * THOUSAND, MAX_SPEED);
    }

    export function noteChange(): void {
        changes = 1;
        scene.refresh();
    }

    /** 1 if there has been a change since this was last called, and otherwise 0. */
    export function takeChange(): number {
        const taken = changes;
        changes = 0;
        return taken;
    }

    /** It is fitted to the field only when play goes on, since a later block may still choose the grid or a map. */
    export function place(track: Track, cell: number, size: number): void {
        cell = numbers.whole(cell, MAX_CELLS);
        size = numbers.within(1, MAX_SIZE, size);
        track.cell = cell;
        track.size = size;
        noteChange();
    }

    /** Puts a track in a cell, and starts its time there afresh. */
    export function jump(track: Track, cell: number): void {
        place(track, cell, track.size);
        track.progress = 0;
    }

    export function moveTo(track: Track, cell: number): void {
        track.cell = cell;
    }

    /** For a track that is in no game, and so needs no checks. */
    export function cover(track: Track, cell: number, size: number): void {
        track.cell = cell;
        track.size = size;
    }

    /** @param cells a second */
    export function setSpeed(track: Track, cells: number): void {
        const speed = thousandths(cells);
        track.speed = speed;
    }

    export function setMotion(track: Track, speed: number, progress: number): void {
        track.speed = speed;
        track.progress = progress;
    }

    export function addProgress(track: Track, amount: number): void {
        setMotion(track, track.speed, track.progress + amount);
    }

    export function reverse(track: Track): void {
        const speed = -track.speed;
        const progress = -track.progress;
        track.speed = speed;
        track.progress = progress;
    }

    /** Sends a track some whole cells along, and starts its time in the next cell afresh. */
    export function travel(track: Track, cells: number): void {
        const progress = (Math.idiv(track.progress, CELL) + cells) * CELL;
        track.progress = progress;
    }

    /** The furthest cell in which the whole sprite is still on the field. */
    export function lastCell(track: Track, axis: Axis): number {
        return screen.cellsAlong(axis) - track.size;
    }

    /** Twice the position of the middle, which keeps it whole. */
    export function doubleMiddle(track: Track): number {
        return track.cell + track.cell + track.size;
    }
}
