// The rules of Pong. Player one has the left paddle.
namespace pixelPlay.games.pong {
    /** In the order of the menu. */
    export const enum Rival {
        Easy,
        Normal,
        Hard,
        Person
    }

    const WINNING_POINTS = 10;
    const PADDLE_PIXELS = 14;
    const WALL = court.PIXEL;
    const LEFT_FACE = WALL + PADDLE_DEPTH_PIXELS * court.PIXEL;
    const FAR_END = paint.WIDTH * court.PIXEL - ball.ROUND;
    const RIGHT_FACE = FAR_END - LEFT_FACE;
    const HEIGHT = paint.HEIGHT * court.PIXEL;
    const MIDDLE = HEIGHT / 2;
    const SERVE_STEPS = 50;
    const SERVE_SPEED = 272;
    const TOP_SPEED = 768;

    export let rival = Rival.Normal;
    let rightPaddle: Paddle;
    /** How far from its middle the computer means to meet the ball, which is what angles its shots. */
    let computerOffset: number;

    export function choose(newRival: Rival): void {
        rival = newRival;
    }

    export function startMatch(): void {
        rounds.reset();
        court.isUpright = true;
        court.start = WALL;
        court.end = HEIGHT - WALL;
        ball.size = ball.ROUND;
        rightPaddle = new Paddle(PADDLE_PIXELS, paint.WIDTH - 1 - PADDLE_DEPTH_PIXELS);
        scores.showTwo(true);
        rally.start(new Paddle(PADDLE_PIXELS, 1), movePaddles, moveBall, paintCourt);
        serve(-1);
    }

    function paintCourt(): void {
        if (stage.isStale) courtView.paintLines();
        rightPaddle.draw();
    }

    /** Picks from a table that has a byte for each rival: easy, normal, hard and a person. */
    function forRival(values: Buffer): number {
        return values[rival];
    }

    function serve(way: number): void {
        ball.along = MIDDLE - ball.ROUND / 2;
        ball.across = FAR_END / 2;
        ball.speed = SERVE_SPEED;
        ball.serve(way);
        rally.holdBall(SERVE_STEPS);
        computerOffset = 0;
    }

    function movePaddles(): void {
        let held = keys.held;
        if (rival === Rival.Person) {
            rightPaddle.steer(Player.Two, menu.way(held & keys.DIRECTIONS));
            held &= keys.A_AND_B;
        } else {
            moveComputer();
        }
        rally.paddle.steer(Player.One, menu.way(held));
    }

    /** It follows a ball that is coming and in sight, and otherwise goes back to the middle. */
    function moveComputer(): void {
        const topSpeed = forRival(hex`58 98 e0`);
        const sightPixels = forRival(hex`38 28 10`);
        let target = MIDDLE;
        if (ball.acrossSpeed > 0) {
            if (ball.across >> court.SHIFT > sightPixels)
                target = ball.along + ball.ROUND / 2 + computerOffset;
        }
        const along = rightPaddle.along;
        rightPaddle.moveTo(Math.clamp(along - topSpeed, along + topSpeed, target));
    }

    function moveBall(): void {
        ball.moveAlong();
        ball.across += ball.acrossSpeed;
        if (ball.across < LEFT_FACE) meet(rally.paddle, LEFT_FACE, 1);
        else if (ball.across > RIGHT_FACE) meet(rightPaddle, RIGHT_FACE, -1);
    }

    function meet(paddle: Paddle, face: number, way: number): void {
        if (paddle.returnsBall(face, way, 0)) {
            ball.speed = Math.min(forRival(hex`08 14 1a 14`) + ball.speed, TOP_SPEED);
            // The easy computer sometimes aims so badly that it misses.
            const spread = forRival(hex`0f 07 06 00`) << court.SHIFT;
            computerOffset = randint(-spread, spread);
        } else if (ball.across < 0) {
            endRally(Player.Two, -1);
        } else if (ball.across > FAR_END) {
            endRally(Player.One, 1);
        }
    }

    /** The next serve goes to the player who missed. */
    function endRally(winner: Player, way: number): void {
        sound.play(way > 0 ? 659 : 330, 120, way > 0 ? 880 : 220);
        const points = scores.of(winner) + 1;
        scores.set(points, winner);
        stage.repaint();
        serve(way);
        // "First to" and "set lives" blocks bring their own ends to a match.
        if (race.target === 0) if (points >= WINNING_POINTS) race.finish();
        if (lifeCount.atStart !== undefined) if (winner === Player.Two) lifeCount.set(lifeCount.left - 1);
    }
}
