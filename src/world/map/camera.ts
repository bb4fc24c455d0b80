// Keeps a sprite in the middle of the screen, as far as the map allows.
namespace pixelPlay.camera {
    export function follow(sprite: Sprite): void {
        settings.set(settings.Slot.Camera, sprite);
    }

    /** With nothing to follow, it stays where it is. */
    export function aim(): void {
        let x = screen.left;
        let y = screen.top;
        const sprite = subject();
        if (sprite) {
            x = (tracks.doubleMiddle(sprite.x) - screen.width) >> 1;
            y = topFor(sprite);
        }
        screen.scrollTo(
            Math.max(0, Math.min(x, screen.cellsAlong(Axis.LeftRight) - screen.width)),
            Math.max(0, Math.min(y, screen.cellsAlong(Axis.UpDown) - screen.height))
        );
    }

    /** A jump does not lift the camera, so the ground stays in view. It glides up once the sprite has landed. */
    function topFor(sprite: Sprite): number {
        const track = sprite.y;
        const centred = (tracks.doubleMiddle(track) - screen.height) >> 1;
        if (gravity.along(sprite, Axis.UpDown) <= 0) return centred;
        // It has been put somewhere far away.
        if (screen.top - centred > screen.height) return centred;
        const glide = gravity.isOnGround(sprite) === true ? Math.max(1, screen.tileShift() - 1) : 0;
        return Math.max(centred, Math.min(screen.top - glide, track.cell - (screen.height >> 3)));
    }

    function subject(): Sprite | undefined {
        const chosen = settings.get(settings.Slot.Camera);
        if (chosen !== 0) if ((chosen as Sprite).kind < sprites.REMOVED) return chosen as Sprite;
        return roster.first(Kind.Player);
    }
}
