// How sprites move each other: a crate is pushed, and a moving solid shoves what is in its way and carries its riders.
namespace pixelPlay.pushing {
    /** The kinds that a sprite cannot share a cell with. */
    export function obstaclesOf(sprite: Sprite): number {
        const solid = solidity.solidKinds();
        return kinds.countIn(solid, sprite.kind) === 0 ? solid : (kinds.ALL - kinds.SCENERY) | solid;
    }

    /** Whether a sprite is one that pushes what `probe` has just found in its way. */
    export function mayPush(sprite: Sprite, axis: Axis): boolean {
        const pushable = solidity.pushableKinds();
        const solid = solidity.solidKinds();
        const kind = probe.sprite ? probe.sprite.kind : tiles.kindOf(probe.tile);
        if (kinds.countIn(solid - pushable, kind) !== 0) return false;
        if (kinds.countIn(pushable | kinds.MISSILES, sprite.kind) !== 0) return false;
        if (gravity.along(sprite, axis) !== 0) return false;
        // A ball bounces off a crate, but a platform that goes to and fro does not turn for its rider.
        if (sprite.rule === EdgeRule.Bounce) return kinds.countIn(solid, sprite.kind) === 0 ? false : true;
        return true;
    }

    /** Pushes everything that is right in front of a sprite on by a cell. Returns false if something stays. */
    export function clearWay(sprite: Sprite, axis: Axis, way: number): boolean {
        while (probe.isBeside(sprite, axis, way, obstaclesOf(sprite)) === true) {
            if (mayPush(sprite, axis) === false) return false;
            const other = probe.found();
            if (hasRoom(other, axis, way) === false) return false;
            if (sprites.canChange(other) === false) return false;
            move(other, axis, way);
        }
        return true;
    }

    /** Moves a sprite into a cell that is free, with whatever stands on it. */
    export function move(sprite: Sprite, axis: Axis, way: number): void {
        const riders = ridersOf(sprite);
        const track = sprites.along(sprite, axis);
        tracks.moveTo(track, track.cell + way);
        if (riders)
            for (const rider of riders) if (hasRoom(rider, axis, way) === true) move(rider, axis, way);
    }

    function hasRoom(sprite: Sprite, axis: Axis, way: number): boolean {
        const track = sprites.along(sprite, axis);
        const next = track.cell + way;
        if ((next | (tracks.lastCell(track, axis) - next)) < 0) return false;
        return probe.isBeside(sprite, axis, way, obstaclesOf(sprite)) === true ? false : true;
    }

    /** One that stands on two solids rides only one of them. A solid that rises has already shoved its riders up. */
    function ridersOf(solid: Sprite): Sprite[] | undefined {
        if (gravity.isUsed !== true) return undefined;
        if (kinds.countIn(solidity.solidKinds(), solid.kind) === 0) return undefined;
        const riders: Sprite[] = [];
        sprites.each((sprite) => {
            if (sprite.y.cell + sprite.y.size !== solid.y.cell) return;
            if (gravity.along(sprite, Axis.UpDown) <= 0) return;
            probe.isBeside(sprite, Axis.UpDown, 1, solidity.solidKinds());
            if (probe.sprite === solid) riders.push(sprite);
        });
        return riders;
    }
}
