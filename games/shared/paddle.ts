// The paddle of Pong and Breakout. Pong's second one takes its place for a moment, through `exchange`.
namespace pixelPlay.games.paddle {
    export const DEPTH_PIXELS = 3;
    /** The angle of a ball that meets the very end of a paddle. */
    const WIDEST_ANGLE = 16;
    // A key takes a paddle to its top speed in 9 steps. It then coasts for 5 pixels.
    const TOP_SPEED = 576;
    const PUSH = 64;
    const BRAKE = 104;
    const HALF_SHIFT = court.SHIFT - 1;

    /** Its middle. */
    export let along: number;
    let speed: number;
    let dialPixel: number;
    let acrossPixel: number;
    let halfLength: number;

    /** It starts half way between the walls. */
    export function reset(lengthPixels: number, rowPixel: number): void {
        halfLength = lengthPixels << HALF_SHIFT;
        along = court.length >> 1;
        speed = 0;
        dialPixel = dials.NONE;
        acrossPixel = rowPixel;
    }

    /** Swaps this paddle with one of the same length that is kept in a list. */
    export function exchange(kept: number[]): void {
        along = swap(kept, 0, along);
        speed = swap(kept, 1, speed);
        dialPixel = swap(kept, 2, dialPixel);
        acrossPixel = swap(kept, 3, acrossPixel);
    }

    /** One step under a player's control. A dial that is being turned overrules the keys. */
    export function steer(player: Player, way: number): void {
        if (speed * way <= 0) speed -= Math.clamp(-BRAKE, BRAKE, speed);
        speed = Math.clamp(-TOP_SPEED, TOP_SPEED, way * PUSH + speed);
        const dialled = dials.position(player, (court.length - halfLength - halfLength) >> court.SHIFT);
        moveTo(dialled === dialPixel ? along + speed : (dialled << court.SHIFT) + halfLength);
        dialPixel = dialled;
    }

    export function moveTo(middle: number): void {
        along = Math.clamp(halfLength, court.length - halfLength, middle);
        if (along !== middle) speed = 0;
    }

    /**
     * For a ball that has passed the paddle's face: sends it back, if the paddle is there.
     * @param face where the ball is when it touches the paddle
     * @param way as for `ball.aim`
     * @param leastAngle 0 lets the middle of the paddle send it straight
     */
    export function returnsBall(face: number, way: number, leastAngle: number): boolean {
        const radius = ball.size >> 1;
        const offset = ball.along + radius - along;
        const distance = Math.abs(offset);
        const reach = halfLength + radius;
        if (distance >= reach) return false;
        const angle = Math.idiv((WIDEST_ANGLE - leastAngle) * distance, reach) + leastAngle;
        ball.turnBackAcross(face);
        ball.aim(offset < 0 ? -angle : angle, way);
        sound.play(200, 40, 0);
        return true;
    }

    export function draw(): void {
        court.fill(0, acrossPixel, court.length >> court.SHIFT, DEPTH_PIXELS, pixelOled.Ink.Off);
        court.fill(
            (along - halfLength) >> court.SHIFT,
            acrossPixel,
            halfLength >> HALF_SHIFT,
            DEPTH_PIXELS,
            pixelOled.Ink.On
        );
    }

    function swap(kept: number[], at: number, value: number): number {
        const other = kept[at];
        kept[at] = value;
        return other;
    }
}
