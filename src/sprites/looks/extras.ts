// What few sprites have: blinking, a picture or a tail. Programs without them pay nothing.
namespace pixelPlay.extras {
    export class Extras {
        blinkMs: number;
        /** Draws the sprite, if it is not a plain box. */
        picture: (() => void) | undefined;
        tailLength: number;
        /** Its tail, oldest first. */
        segments: Sprite[];
        // Where the next segment goes.
        tailX: number;
        tailY: number;

        constructor() {
            this.blinkMs = this.tailLength = this.tailX = this.tailY = 0;
            this.segments = [];
        }
    }

    export function of(sprite: Sprite): Extras {
        sprites.paintOne = paint;
        if (sprite.extras === undefined) sprite.extras = new Extras();
        return sprite.extras;
    }

    function paint(sprite: Sprite): void {
        const extras = sprite.extras;
        if (extras) {
            if (extras.blinkMs > 0) if ((Math.idiv(clock.nowMs, extras.blinkMs) & 1) === 1) return;
            const picture = extras.picture;
            if (picture) {
                picture();
                return;
            }
        }
        sprites.paintBox(sprite);
    }
}
