// The values of one graph, its range, and how high each value is drawn.
namespace pixelOled.traces {
    export const MOST_VALUES = canvas.WIDTH;
    /** In `levels`, a value that was not a number. */
    export const GAP = 255;
    const LAST = MOST_VALUES - 1;
    const VALUE_BYTES = 4;
    /** Values and limits go this far either way, which keeps a label to ten characters. */
    const FURTHEST = 999999999;

    export class Trace {
        /** The newest is last. They are kept so that the trace can be drawn to a new range or height. */
        private readonly values: Buffer;
        /** For each value, its pixels above the bottom row. */
        readonly levels: Buffer;
        count: number;
        /** Both are NaN until there is a range. */
        low: number;
        high: number;
        private rows: number;
        private clearings: number;
        private isClearedEachTime: boolean;

        constructor() {
            this.values = control.createBuffer(MOST_VALUES * VALUE_BYTES);
            this.levels = control.createBuffer(MOST_VALUES);
            this.count = this.rows = 0;
            this.low = this.high = NaN;
            this.clearings = layout.clearings;
            this.isClearedEachTime = true;
        }

        /** Clearing the screen starts a graph afresh, unless the program clears it before every value. */
        noticeClearing(): void {
            const isCleared = this.clearings !== layout.clearings;
            this.clearings = layout.clearings;
            if (this.count === 0) return;
            if (isCleared === false) {
                this.isClearedEachTime = false;
            } else if (this.isClearedEachTime === false) {
                this.isClearedEachTime = true;
                this.count = 0;
                this.low = this.high = NaN;
            }
        }

        /** Limits may come in either order. If they make no range, it grows to hold each value. */
        add(value: number, oneLimit: number, otherLimit: number): void {
            value = bounded(value);
            let low = bounded(oneLimit);
            let high = bounded(otherLimit);
            if (low > high) {
                low = high;
                high = bounded(oneLimit);
            } else if (pixelPlay.numbers.isNumber((high - low) / (high - low)) === false) {
                low = value < this.low ? value : orElse(this.low, value);
                high = value > this.high ? value : orElse(this.high, value);
            }
            if (low !== this.low) this.rows = 0;
            if (high !== this.high) this.rows = 0;
            this.low = low;
            this.high = high;
            this.count = Math.min(this.count + 1, MOST_VALUES);
            this.values.shift(VALUE_BYTES);
            this.values.setNumber(NumberFormat.Float32LE, LAST * VALUE_BYTES, value);
            this.levels.shift(1);
            this.levels[LAST] = this.levelOf(LAST);
        }

        /** Brings `levels` up to date. That takes time only after the range or the height has changed. */
        fit(rows: number): void {
            if (rows === this.rows) return;
            this.rows = rows;
            for (let index = MOST_VALUES - this.count; index <= LAST; index++)
                this.levels[index] = this.levelOf(index);
        }

        private levelOf(index: number): number {
            const value = this.values.getNumber(NumberFormat.Float32LE, index * VALUE_BYTES);
            if (pixelPlay.numbers.isNumber(value) === false) return GAP;
            const top = this.rows - 1;
            if (this.low === this.high) return top >> 1;
            return pixelPlay.numbers.within(0, top, ((value - this.low) * top) / (this.high - this.low));
        }
    }

    /** Anything that is not a number gives NaN. */
    function bounded(value: number): number {
        if (value > FURTHEST) return FURTHEST;
        return value < -FURTHEST ? -FURTHEST : value + 0;
    }

    function orElse(value: number, other: number): number {
        return pixelPlay.numbers.isNumber(value) ? value : other;
    }
}
