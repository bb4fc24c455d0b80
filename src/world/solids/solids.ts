// Keeps sprites out of solids, one cell and one axis at a time, so that none can cut a corner at any speed.
namespace pixelPlay.solids {
    /** Every block that makes something solid uses it. */
    //% whenUsed
    export const part = setUp() + eviction.part;
    /** The sprite that has last gone across, until it tries to go up or down. */
    let wentAcross: Sprite | undefined;

    function setUp(): number {
        motion.useGuard(keepsOut);
        chase.useGuide(paths.guide);
        terrain.useSolids((sprite, side) =>
            probe.isBeside(sprite, side & 1, side >> 1, solidity.solidKinds())
        );
        gravity.useGround((sprite) => {
            if (probe.isBeside(sprite, Axis.UpDown, 1, solidity.solidKinds()) === false) return false;
            bump(sprite, Axis.UpDown, 1);
            return true;
        });
        return 0;
    }

    function keepsOut(sprite: Sprite, axis: Axis): boolean {
        if (solidity.solidKinds() === 0) return false;
        if (sprite.kind >= sprites.REMOVED) return true;
        const track = sprites.along(sprite, axis);
        const next = motion.next;
        const way = next - track.cell;
        if (Math.abs(way) !== 1) {
            // It is wrapping round.
            if (probe.isIn(sprite, touch.packAlong(axis, way), pushing.obstaclesOf(sprite)) === false)
                return false;
            bump(sprite, axis, way < 0 ? 1 : -1);
            return true;
        }
        if (axis === Axis.UpDown) {
            // The cell in the corner gets a beat of its own, so that what lies there is touched.
            const waits = wentAcross;
            wentAcross = undefined;
            if (waits === sprite) {
                if ((next | (tracks.lastCell(track, axis) - next)) >= 0) {
                    tracks.addProgress(track, way * tracks.CELL);
                    return true;
                }
            }
        }
        if (isInWay(sprite, axis, way) === false) contacts.forget(sprite, axis);
        else if (bump(sprite, axis, way) === true) return true;
        wentAcross = axis === Axis.LeftRight ? sprite : undefined;
        pushing.move(sprite, axis, way);
        return false;
    }

    /** If so, `probe` has found what it is. */
    function isInWay(sprite: Sprite, axis: Axis, way: number): boolean {
        const set = pushing.obstaclesOf(sprite);
        if (probe.isBeside(sprite, axis, way, set) === false) return false;
        gaps.slideInto(sprite, axis, way, set);
        return probe.isBeside(sprite, axis, way, set);
    }

    /** The sprite meets what `probe` has found. Returns false if it has pushed that out of its way. */
    function bump(sprite: Sprite, axis: Axis, way: number): boolean {
        const track = sprites.along(sprite, axis);
        const cell = track.cell;
        const speed = track.speed;
        const almostACell = way * (tracks.CELL - 1);
        const solid = probe.sprite;
        // Solids that travel together, like the pieces of a platform, wait for each other.
        if (solid) {
            const solidKinds = solidity.solidKinds();
            if ((kinds.countIn(solidKinds, sprite.kind) & kinds.countIn(solidKinds, solid.kind)) !== 0) {
                if (sprites.along(solid, axis).speed * speed > 0) {
                    tracks.setMotion(track, speed, almostACell);
                    return true;
                }
            }
        }
        const mayPush = pushing.mayPush(sprite, axis);
        contacts.meet(sprite, axis);
        // As at an edge, a handler that has moved the sprite, or turned it round, has settled the matter.
        if (track.cell !== cell) return true;
        if ((track.speed ^ speed) < 0) return true;
        if (mayPush === true) if (pushing.clearWay(sprite, axis, way) === true) return false;

        if (sprite.rule === EdgeRule.Bounce) {
            tracks.reverse(track);
        } else if (kinds.countIn(kinds.MISSILES, sprite.kind) !== 0) {
            sprites.remove(sprite);
        } else {
            // A key that is held against a wall tries again on every step, so that it misses no opening.
            const force = speed | gravity.along(sprite, axis);
            tracks.setMotion(track, 0, force === 0 ? almostACell : 0);
        }
        return true;
    }
}
