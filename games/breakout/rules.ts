// The rules of Breakout.
namespace pixelPlay.games.breakout {
    const PADDLE_ROW = paint.HEIGHT - PADDLE_DEPTH_PIXELS;
    const CEILING = fieldView.CEILING_PIXEL * court.PIXEL + court.PIXEL;
    const FACE = PADDLE_ROW * court.PIXEL - ball.SMALL;
    const FLOOR = paint.HEIGHT * court.PIXEL - ball.SMALL;
    const FIRST_PADDLE_PIXELS = 21;
    const LAST_PADDLE_PIXELS = 11;
    const FIRST_SPEED = 184;
    const SPEED_PER_LEVEL = 12;
    const TOP_SPEED = 448;
    /** 11 degrees from straight up. */
    const LEAST_ANGLE = 3;
    // The most that the status line has room for.
    const MAX_LEVEL = 99;
    const MAX_POINTS = 999990;

    export let level: number;

    export function startGame(): void {
        rounds.reset();
        lifeCount.refill(lifeCount.USUAL);
        level = 1;
        startLevel();
    }

    export function startLevel(): void {
        court.isUpright = false;
        court.start = 0;
        court.end = paint.WIDTH * court.PIXEL;
        ball.size = ball.SMALL;
        ball.speed = Math.min((level - 1) * SPEED_PER_LEVEL + FIRST_SPEED, TOP_SPEED);
        const paddlePixels = Math.max(FIRST_PADDLE_PIXELS + 2 - level - level, LAST_PADDLE_PIXELS);
        wall.build(level);
        rally.start(new Paddle(paddlePixels, PADDLE_ROW), movePaddle, moveBall, paintField);
        awaitServe();
    }

    function awaitServe(): void {
        rally.serveWith(serve);
        stage.repaint();
        ridePaddle();
    }

    function ridePaddle(): void {
        ball.along = rally.paddle.along - ball.SMALL / 2;
        ball.across = FACE;
        rally.holdBall(1);
    }

    function serve(): void {
        rally.serveWith(undefined);
        stage.repaint();
        ball.serve(-1);
    }

    function movePaddle(): void {
        rally.paddle.steer(Player.One, keys.way(keys.held, Axis.LeftRight));
        if (rally.serve) ridePaddle();
    }

    function paintField(): void {
        fieldView.paintField(level);
    }

    /** It moves sideways and then up or down, so whichever move a brick blocks is the one that turns round. */
    export function moveBall(): void {
        const along = ball.along;
        const across = ball.across;
        ball.moveAlong();
        let brick = wall.brickUnderBall();
        if (brick !== wall.NO_BRICK) {
            ball.along = along;
            ball.alongSpeed = -ball.alongSpeed;
        }
        ball.across += ball.acrossSpeed;
        const brickAhead = wall.brickUnderBall();
        if (brickAhead !== wall.NO_BRICK) {
            brick = brickAhead;
            turnBackAt(across);
        }

        if (brick !== wall.NO_BRICK) hit(brick);
        if (ball.across < CEILING) {
            turnBackAt(CEILING);
            ball.playWallTone();
        } else if (ball.across > FACE) {
            meetPaddle();
        }
    }

    function turnBackAt(across: number): void {
        ball.across = across;
        ball.acrossSpeed = -ball.acrossSpeed;
    }

    function hit(brick: number): void {
        sound.play(261, 40, 0);
        if (wall.hit(brick) === 0)
            scores.set(Math.min(level * 10 + scores.playerOne, MAX_POINTS), Player.One);
        if (wall.liveBricks > 0) return;
        if (level < MAX_LEVEL) level++;
        notice.playFanfare();
        notice.show("", startLevel);
        card.show("LEVEL " + level, "");
    }

    function meetPaddle(): void {
        // A little chance in the angle keeps the ball from going round one path for ever.
        if (rally.paddle.returnsBall(FACE, -1, randint(LEAST_ANGLE, LEAST_ANGLE + 3))) return;
        if (ball.across <= FLOOR) return;
        lifeCount.set(lifeCount.left - 1);
        if (lifeCount.left > 0) awaitServe();
        sound.play(175, 500, 0);
    }
}
