namespace pixelPlay {
    /** Something on the screen that can move and touch other things. Use it through the sprite blocks. */
    export class Sprite {
        /** A Kind, or sprites.REMOVED. */
        kind: number;
        x: tracks.Track;
        y: tracks.Track;
        rule: EdgeRule;
        brightness: number;
        /** Steers it, just before it moves. */
        pilot: (() => void) | undefined;
        extras: extras.Extras | undefined;
        // Its corners at the last two touch tests, which touch.ts describes. A new sprite has NaN.
        low: number;
        high: number;
        oldLow: number;
        oldHigh: number;

        constructor(kind: Kind) {
            this.kind = kind;
            this.x = new tracks.Track();
            this.y = new tracks.Track();
            // By kind: players stop, balls bounce and the rest leave.
            this.rule = hex`00 03 03 03 01 03 03 03`[kind];
            // By kind. The eye sees a quarter of full brightness as about half.
            this.brightness = hex`ff 40 80 70 90 28 40 40`[kind];
            this.low = this.high = this.oldLow = this.oldHigh = NaN;
        }
    }
}
