// What keeps a random program within V1's RAM, where handlers and sprites can be added until it runs out.
import { isDrawing, isOledBlock, isReadyMade, type Signature } from "./api.ts";

export const MOST_V1_HANDLERS = 10;
export const MOST_V1_PAUSED = 2;
const MOST_V1_SPRITES = { leds: 24, oled: 10 };

export function usesSprites(functions: Signature[]): boolean {
    return functions.some(({ name }) => name === "pixelPlay.createSprite");
}

export function usesOled(functions: Signature[]): boolean {
    return functions.some(
        (one) => isDrawing(one) || isOledBlock(one) || (isReadyMade(one) && !one.name.endsWith("AvoidBricks"))
    );
}

/** A statement that removes the sprites that are past the limit. */
export function limitSprites(functions: Signature[]): string {
    if (!usesSprites(functions)) return "";
    const most = MOST_V1_SPRITES[usesOled(functions) ? "oled" : "leds"];
    return `for (let spare = ${most}; spare < pixelPlay.sprites.all.length; spare++) pixelPlay.sprites.remove(pixelPlay.sprites.all[spare])`;
}

/** A function to call in place of `basic.pause`. */
export function declarePause(mostPaused: number): string {
    return `let paused = 0
function pauseIfRoom(ms: number) {
    if (paused === ${mostPaused}) return
    paused++
    basic.pause(ms)
    paused--
}`;
}
