import type { Clock } from "../processor/clock.ts";

/** Works out each LED's brightness from the way that the runtime strobes the rows. */
export abstract class Matrix {
    /** By row and column, 0 to 255. */
    protected readonly light = Array.from({ length: 5 }, () => [0, 0, 0, 0, 0]);

    levels(): number[][] {
        return this.light.map((row) => row.map((level) => Math.min(255, Math.round(level))));
    }

    /** Told of each write to the outputs of port 0. */
    abstract onOutputs(before: number, after: number): void;
}

const V1_TURN_MS = 6;
const V1_FIRST_COLUMN_GPIO = 4;
const V1_FIRST_ROW_GPIO = 13;
/** V1 is wired as 3 rows of 9. These are the x and y of each LED. */
const V1_PLACES = ["00 20 40 43 33 23 13 03 12", "42 02 22 10 30 34 14", "24 44 04 01 11 21 31 41 32"].map(
    (row) => row.split(" ").map(([x, y]) => ({ x: Number(x), y: Number(y) }))
);

function v1Row(outputs: number): number {
    return 31 - Math.clz32((outputs >> V1_FIRST_ROW_GPIO) & 7);
}

/** V1 lights an LED for part of its row's turn, so a level is known when the turn ends. */
export class V1Matrix extends Matrix {
    private row = 0;
    private changedAt = 0;
    private readonly litCycles = new Float64Array(9);

    constructor(private readonly clock: Clock) {
        super();
    }

    onOutputs(before: number, after: number): void {
        if (v1Row(before) >= 0) {
            this.row = v1Row(before);
            const elapsed = this.clock.now - this.changedAt;
            for (let column = 0; column < this.litCycles.length; column++) {
                if (!((before >> (V1_FIRST_COLUMN_GPIO + column)) & 1)) this.litCycles[column] += elapsed;
            }
        }
        this.changedAt = this.clock.now;
        const next = v1Row(after);
        if (next < 0 || next === this.row) return;
        V1_PLACES[this.row].forEach(({ x, y }, column) => {
            this.light[y][x] = (255 * this.clock.toMs(this.litCycles[column])) / V1_TURN_MS;
        });
        this.litCycles.fill(0);
        this.row = next;
    }
}

const V2_ROW_GPIOS = [21, 22, 15, 24, 19];

/** V2 sets a timer before each row: compare 0 ends the row's turn, and compares 1 to 5 end each LED's pulse. */
export class V2Matrix extends Matrix {
    constructor(private readonly compare: (channel: number) => number) {
        super();
    }

    onOutputs(before: number, after: number): void {
        const y = V2_ROW_GPIOS.findIndex((gpio) => ((after & ~before) >> gpio) & 1);
        const turn = this.compare(0);
        if (y < 0 || turn === 0) return;
        // The runtime's brightest pulse is 255/257 of a turn.
        for (let x = 0; x < 5; x++) this.light[y][x] = (this.compare(1 + x) * 257) / turn;
    }
}
