// The game that plays itself behind a title. It makes no sound, scores no points and never misses.
namespace pixelPlay.games.demo {
    const WIDEST_ANGLE = 12;
    const LEAST_ANGLE = 3;

    /** Moves the ball one step between the side walls. */
    export function moveAlong(): void {
        const next = ball.along + ball.alongSpeed;
        if (Math.clamp(0, court.length - ball.size, next) === next) ball.place(next, ball.across);
        else ball.turnBackAlong(ball.along);
    }

    /** Moves the paddle so that it gets to the ball just as the ball gets to `face`. */
    export function chase(face: number): void {
        const steps = Math.idiv(face - ball.across, ball.acrossSpeed);
        if (steps < 0) return;
        const gap = (ball.size >> 1) + ball.along - paddle.along;
        paddle.moveTo(Math.idiv(gap, (steps >> 2) + 1) + paddle.along);
    }

    /** @param way as for `ball.aim` */
    export function returnBall(face: number, way: number): void {
        const angle = randint(LEAST_ANGLE, WIDEST_ANGLE);
        ball.turnBackAcross(face);
        ball.aim(ball.alongSpeed < 0 ? -angle : angle, way);
    }
}
