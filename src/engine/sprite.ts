namespace pixelPlay {
    /** Something on the screen that can move and touch other things. Use it through the sprite blocks. */
    export class Sprite {
        /** A Kind, or sprites.REMOVED. */
        kind: number;
        x: tracks.Track;
        y: tracks.Track;
        rule: EdgeRule;
        brightness: number;
        blinkMs: number;
        /** Draws it, if it is not a plain box. */
        picture: (() => void) | undefined;
        /** Steers it, on every step and every press. */
        pilot: ((presses: number, isStep: boolean) => void) | undefined;
        // Its top-left and bottom-right cells at the last two touch tests, packed as touch.ts describes.
        low: number;
        high: number;
        lowBefore: number;
        highBefore: number;

        constructor(kind: Kind) {
            this.kind = kind;
            this.x = new tracks.Track(Axis.LeftRight);
            this.y = new tracks.Track(Axis.UpDown);
            this.rule = kind === Kind.Player ? EdgeRule.Stop : EdgeRule.Leave;
            if (kind === Kind.Ball) this.rule = EdgeRule.Bounce;
            // By kind. The eye sees a quarter of full brightness as about half.
            this.brightness = hex`ff 40 80 70 90 28 40 40`[kind];
            this.blinkMs = 0;
            this.low = this.lowBefore = sprites.NOWHERE_LOW;
            this.high = this.highBefore = sprites.NOWHERE_HIGH;
        }
    }
}
