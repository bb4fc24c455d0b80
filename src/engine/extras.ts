// What few sprites have: blinking, a picture or a tail. Programs without them pay nothing.
namespace pixelPlay.extras {
    export class Extras {
        blinkMs: number;
        /** Draws the sprite, if it is not a plain box. */
        picture: (() => void) | undefined;
        tail: tails.Tail | undefined;

        constructor() {
            this.blinkMs = 0;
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
