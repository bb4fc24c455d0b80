// Pieces a map together from the LEDs, which show only the five by five tiles round the player.
import type { Machine, Script } from "../machine.ts";
import { tapKeys } from "../pad.ts";
import { cellsWhere } from "../sight.ts";
import { COLUMNS, type Direction } from "../tiles.ts";
import type { Point } from "../tracking.ts";

/** How bright each thing is. Some flash between two levels. */
const LEVELS = {
    floor: [0],
    wall: [16],
    food: [64],
    crate: [144],
    enemy: [208, 28],
    goal: [224, 6],
    player: [255]
};
const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

export type Thing = keyof typeof LEVELS;

export class Atlas {
    /** Places are counted from where the player began. */
    private readonly seen = new Map<string, Point & { level: number }>();
    private here: Point = { x: 0, y: 0 };

    constructor(private readonly machine: Machine) {}

    /** Adds what the LEDs show now. */
    look(): void {
        const leds = this.machine.leds();
        const player = cellsWhere(leds, (level) => LEVELS.player.includes(level)).at(0);
        if (!player) return;
        // An enemy that is out of sight will have moved on.
        for (const cell of this.seen.values())
            if (LEVELS.enemy.includes(cell.level)) cell.level = LEVELS.food[0];
        for (const led of cellsWhere(leds, () => true)) {
            const [x, y] = [this.here.x + led.x - player.x, this.here.y + led.y - player.y];
            this.seen.set(`${x},${y}`, { x, y, level: leds[led.y][led.x] });
        }
    }

    /** The way must be free, since a window that scrolls does not show whether the player has moved. */
    *step(direction: Direction): Script {
        yield* tapKeys(this.machine, direction);
        const [across, down] = WAYS[direction];
        this.here = { x: this.here.x + across, y: this.here.y + down };
        this.look();
    }

    tilesOf(...things: Thing[]): number[] {
        return this.tilesWhere(({ level }) => things.some((thing) => LEVELS[thing].includes(level)));
    }

    /** The tiles beside one that has not been seen. */
    frontier(): number[] {
        return this.tilesWhere(({ x, y }) =>
            Object.values(WAYS).some(([across, down]) => !this.seen.has(`${x + across},${y + down}`))
        );
    }

    /** Tiles are counted from the top left of all that has been seen, so a look may renumber them. */
    private tilesWhere(matches: (cell: Point & { level: number }) => boolean): number[] {
        const cells = [...this.seen.values()];
        const [left, top] = [Math.min(...cells.map(({ x }) => x)), Math.min(...cells.map(({ y }) => y))];
        return cells.filter(matches).map(({ x, y }) => (y - top) * COLUMNS + x - left);
    }
}
