// Gravity among solids: sprites land on them, ride those that move, and keep the camera low while they jump.
namespace pixelPlay.footing {
    const DOWN = 1;

    class Partner implements terrain.Partner {
        linkWithSolids(): void {
            events.use(part);
        }
    }

    //% whenUsed
    export const partner = new Partner();
    //% whenUsed
    const part = start();

    function start(): number {
        gravity.useGround(lands);
        pushing.useMover(moveWithRiders);
        camera.useSteadier(topFor);
        return 0;
    }

    function lands(sprite: Sprite): boolean {
        const ground = probe.findSolid(sprite, DOWN);
        if (ground === undefined) return false;
        solids.bump(sprite, ground, DOWN);
        return true;
    }

    /** One that stands on two solids rides only one of them. A solid that rises has already shoved its riders up. */
    function moveWithRiders(sprite: Sprite, step: number): void {
        const riders = solidity.isSolid(sprite) === true ? ridersOf(sprite) : undefined;
        pushing.moveAlone(sprite, step);
        if (riders === undefined) return;
        for (let index = 0; riders.length > index; index++) {
            const rider = riders[index];
            if (pushing.hasRoom(rider, step) === true) moveWithRiders(rider, step);
        }
    }

    function ridersOf(solid: Sprite): Sprite[] {
        const riders: Sprite[] = [];
        sprites.each((sprite) => {
            if (sprite.y.cell + sprite.y.size !== solid.y.cell) return;
            if (gravity.along(sprite, Axis.UpDown) <= 0) return;
            if (probe.findSolid(sprite, DOWN) === solid) riders.push(sprite);
        });
        return riders;
    }

    /** A jump does not lift the camera, so the ground stays in view. It glides up once the sprite has landed. */
    function topFor(sprite: Sprite, centred: number): number {
        if (gravity.along(sprite, Axis.UpDown) <= 0) return centred;
        // It has been put somewhere far away.
        if (screen.top - centred > screen.height) return centred;
        const glide = gravity.isOnGround(sprite) === true ? Math.max(1, screen.tileShift() - 1) : 0;
        return Math.max(centred, Math.min(screen.top - glide, sprite.y.cell - (screen.height >> 3)));
    }
}
