// The paddles of Pong and Breakout.
namespace pixelPlay.games {
    export const PADDLE_DEPTH_PIXELS = 3;
    /** The angle of a ball that meets the very end of a paddle. */
    const WIDEST_ANGLE = 16;
    // A key takes a paddle to its top speed in 9 steps. It then coasts for 5 pixels.
    const TOP_SPEED = 576;
    const PUSH = 64;
    const BRAKE = 104;
    const HALF_SHIFT = court.SHIFT - 1;

    export class Paddle {
        /** Its middle. */
        along: number;
        private halfLength: number;
        private speed: number;
        private dialPixel: number;
        private drawnAtPixel: number;

        /** It starts half way between the walls. */
        constructor(
            lengthPixels: number,
            private readonly acrossPixel: number
        ) {
            this.halfLength = lengthPixels << HALF_SHIFT;
            this.along = (court.start + court.end) >> 1;
            this.speed = this.drawnAtPixel = 0;
            this.dialPixel = dials.NONE;
        }

        /** One step under a player's control. A dial that is being turned overrules the keys. */
        steer(player: Player, way: number): void {
            let speed = this.speed;
            if (speed * way <= 0) speed -= Math.clamp(-BRAKE, BRAKE, speed);
            this.speed = speed = Math.clamp(-TOP_SPEED, TOP_SPEED, way * PUSH + speed);

            const first = this.halfLength + court.start;
            const dialPixel = dials.position(player, (court.end - this.halfLength - first) >> court.SHIFT);
            this.moveTo(
                dialPixel === this.dialPixel ? this.along + speed : (dialPixel << court.SHIFT) + first
            );
            this.dialPixel = dialPixel;
        }

        moveTo(along: number): void {
            this.along = Math.clamp(court.start + this.halfLength, court.end - this.halfLength, along);
            if (this.along !== along) this.speed = 0;
        }

        /**
         * For a ball that has passed this paddle's face: sends it back, if the paddle is there.
         * @param face where the ball is when it touches the paddle
         * @param way as for `ball.aim`
         * @param leastAngle 0 lets the middle of the paddle send it straight
         */
        returnsBall(face: number, way: number, leastAngle: number): boolean {
            const radius = ball.size >> 1;
            const offset = ball.along + radius - this.along;
            const distance = Math.abs(offset);
            const reach = this.halfLength + radius;
            if (distance >= reach) return false;
            const angle = Math.idiv((WIDEST_ANGLE - leastAngle) * distance, reach) + leastAngle;
            ball.across = face;
            ball.aim(offset < 0 ? -angle : angle, way);
            sound.play(200, 40, 0);
            return true;
        }

        draw(): void {
            const pixel = (this.along - this.halfLength) >> court.SHIFT;
            if (stage.isStale === false) {
                if (pixel === this.drawnAtPixel) return;
                this.fill(pixelOled.Ink.Off);
            }
            this.drawnAtPixel = pixel;
            this.fill(pixelOled.Ink.On);
        }

        private fill(ink: pixelOled.Ink): void {
            const lengthPixels = this.halfLength >> HALF_SHIFT;
            court.fill(this.drawnAtPixel, this.acrossPixel, lengthPixels, PADDLE_DEPTH_PIXELS, ink);
        }
    }
}
