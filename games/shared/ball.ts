// The ball of Pong and Breakout. Its place is that of its top left corner.
namespace pixelPlay.games.ball {
    /** Angles count in 24ths of a right angle, from straight across the court. */
    const RIGHT_ANGLE = 24;

    export const SMALL = 2 * court.PIXEL;
    export const ROUND = 4 * court.PIXEL;

    /** Its width and height: SMALL or ROUND. */
    export let size: number;
    export let speed: number;
    export let along: number;
    export let across: number;
    export let alongSpeed: number;
    export let acrossSpeed: number;

    export function prepare(newSize: number, newSpeed: number): void {
        size = newSize;
        speed = newSpeed;
    }

    export function place(newAlong: number, newAcross: number): void {
        along = newAlong;
        across = newAcross;
    }

    /** @param way 1 to send it right or down across the court, or -1 */
    export function aim(angle: number, way: number): void {
        const slant = Math.abs(angle);
        alongSpeed = share(slant, angle);
        acrossSpeed = share(RIGHT_ANGLE - slant, way);
    }

    /** Aims it at random, between 15 and 34 degrees to either side. */
    export function serve(way: number): void {
        const angle = randint(4, 9);
        aim(randint(0, 1) === 0 ? angle : -angle, way);
    }

    export function moveAcross(): void {
        across += acrossSpeed;
    }

    export function turnBackAlong(from: number): void {
        along = from;
        alongSpeed = -alongSpeed;
    }

    export function turnBackAcross(from: number): void {
        across = from;
        acrossSpeed = -acrossSpeed;
    }

    /** Moves it one step between the side walls. */
    export function moveAlong(): void {
        const next = along + alongSpeed;
        along = Math.clamp(0, court.length - size, next);
        if (along === next) return;
        turnBackAlong(along);
        playWallTone();
    }

    export function playWallTone(): void {
        sound.play(523, 25, 0);
    }

    /** The speed times the sine of an angle, with the sign of `way`. */
    function share(angle: number, way: number): number {
        const part = (hex`0011213242526271808e9ba8b4c0cad4dde5ecf1f6fafdfeff`[angle] * speed) >> 8;
        return way < 0 ? -part : part;
    }
}
