// A sprite's place and motion along one axis. Every rule of motion is written for a track, and so only once.
// Each field here takes 256 bytes of V1's RAM at the sprite limit, and there are few to spare.
namespace pixelPlay.tracks {
    /** Speeds are in thousandths of a cell a second. */
    export const THOUSAND = 1000;
    export const STEPS_A_SECOND = 60;
    /** One cell, in the units of `progress`. A step adds `speed` to it. */
    export const CELL = THOUSAND * STEPS_A_SECOND;
    /** The limit of positions, in cells, and of speeds, in cells a second. */
    export const MAX_CELLS = 1000;
    /** The furthest that a sprite can be sent at once, in cells. */
    export const MAX_TRAVEL = 256;

    export class Track {
        /** The first of the cells that the sprite covers. */
        cell: number;
        /** At most the size of the screen. */
        size: number;
        speed: number;
        /** How far it has still to go, either way. It moves on a cell for each CELL of this. */
        progress: number;

        constructor() {
            this.cell = this.size = this.speed = this.progress = 0;
        }
    }

    /** Whether any sprite has changed since touches were last tested. */
    export let isChanged: boolean | undefined;

    export function noteChange(): void {
        isChanged = true;
        scene.refresh();
    }

    export function of(sprite: Sprite, axis: Axis): Track {
        return axis === Axis.LeftRight ? sprite.x : sprite.y;
    }

    export function thousandths(cells: number): number {
        return numbers.whole(cells * THOUSAND, MAX_CELLS * THOUSAND);
    }

    /** Sets a track's size and cell, passing through none between. Only a leaving sprite can be off the screen. */
    export function place(sprite: Sprite, axis: Axis, cell: number, size: number): void {
        const track = of(sprite, axis);
        const cells = screen.cellsAlong(axis);
        size = numbers.within(1, cells, size);
        if (sprite.rule !== EdgeRule.Leave) cell = numbers.within(0, cells - size, cell);
        cell = numbers.whole(cell, MAX_CELLS);
        track.size = size;
        track.cell = cell;
        noteChange();
    }

    /** Puts a track in a cell, and starts its time there afresh. */
    export function jump(sprite: Sprite, axis: Axis, cell: number): void {
        const track = of(sprite, axis);
        place(sprite, axis, cell, track.size);
        track.progress = 0;
    }

    /** Sends a track some whole cells along, and starts its time in the next cell afresh. */
    export function travel(track: Track, cells: number): void {
        track.progress = (Math.idiv(track.progress, CELL) + cells) * CELL;
    }

    export function reverse(track: Track): void {
        const speed = -track.speed;
        const progress = -track.progress;
        track.speed = speed;
        track.progress = progress;
    }

    /** The furthest cell in which the whole sprite is still on the screen. */
    export function lastCell(sprite: Sprite, axis: Axis): number {
        return Math.max(screen.cellsAlong(axis) - of(sprite, axis).size, 0);
    }

    /** Twice the position of the middle, which keeps it whole. */
    export function doubleMiddle(track: Track): number {
        return track.cell + track.cell + track.size;
    }
}
