// A sprite's speeds, in cells a second, as blocks read and set them.
namespace pixelPlay.velocity {
    export function across(sprite: Sprite): number {
        return sprite.x.speed / tracks.THOUSAND;
    }

    export function down(sprite: Sprite): number {
        return sprite.y.speed / tracks.THOUSAND;
    }

    export function setAcross(sprite: Sprite, cells: number): void {
        if (sprites.canChange(sprite) === true) tracks.setSpeed(sprite.x, cells);
    }

    export function setDown(sprite: Sprite, cells: number): void {
        if (sprites.canChange(sprite) === true) tracks.setSpeed(sprite.y, cells);
    }
}
