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
            y = (tracks.doubleMiddle(sprite.y) - screen.height) >> 1;
        }
        screen.scrollTo(
            Math.max(0, Math.min(x, screen.cellsAlong(Axis.LeftRight) - screen.width)),
            Math.max(0, Math.min(y, screen.cellsAlong(Axis.UpDown) - screen.height))
        );
    }

    function subject(): Sprite | undefined {
        const chosen = settings.get(settings.Slot.Camera);
        if (chosen !== 0) if ((chosen as Sprite).kind < sprites.REMOVED) return chosen as Sprite;
        return roster.first(Kind.Player);
    }
}
