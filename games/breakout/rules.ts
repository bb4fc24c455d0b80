// The rules of Breakout.
namespace pixelPlay.games.breakout {
    const PADDLE_ROW = pixelOled.canvas.HEIGHT - paddle.DEPTH_PIXELS;
    const CEILING = fieldView.CEILING_PIXEL * court.PIXEL + court.PIXEL;
    export const FACE = PADDLE_ROW * court.PIXEL - ball.SMALL;
    const FLOOR = pixelOled.canvas.HEIGHT * court.PIXEL - ball.SMALL;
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
        layLevel();
        rally.start(movePaddle, moveBall, paintField, paddle.draw);
        awaitServe();
    }

    /** For a demonstration. */
    export function layFirstLevel(): void {
        level = 1;
        layLevel();
    }

    function layLevel(): void {
        court.lay(court.FLAT);
        ball.prepare(ball.SMALL, Math.min((level - 1) * SPEED_PER_LEVEL + FIRST_SPEED, TOP_SPEED));
        paddle.reset(Math.max(FIRST_PADDLE_PIXELS + 2 - level - level, LAST_PADDLE_PIXELS), PADDLE_ROW);
        wall.build(level);
    }

    function awaitServe(): void {
        rally.serveWith(serve);
        stage.repaint();
        ridePaddle();
    }

    export function ridePaddle(): void {
        ball.place(paddle.along - ball.SMALL / 2, FACE);
        rally.holdBall(1);
    }

    function serve(): void {
        rally.serveWith(undefined);
        stage.repaint();
        ball.serve(-1);
    }

    function movePaddle(): void {
        paddle.steer(Player.One, keys.way(keys.held, Axis.LeftRight));
        if (rally.serve) ridePaddle();
    }

    function paintField(): void {
        fieldView.paintField(level);
    }

    /**
     * The ball moves sideways and then up or down, so whichever move a brick blocks is the one that turns round.
     * This follows the first move, makes the second, and returns the brick that was met or NO_BRICK.
     * @param along where it was before the first
     */
    export function finishMove(along: number): number {
        const across = ball.across;
        const brick = wall.brickUnderBall();
        if (brick !== wall.NO_BRICK) ball.turnBackAlong(along);
        ball.moveAcross();
        const brickAhead = wall.brickUnderBall();
        if (brickAhead === wall.NO_BRICK) return brick;
        ball.turnBackAcross(across);
        return brickAhead;
    }

    export function moveBall(): void {
        const along = ball.along;
        ball.moveAlong();
        const brick = finishMove(along);
        if (brick !== wall.NO_BRICK) hit(brick);
        if (ball.across < CEILING) {
            ball.turnBackAcross(CEILING);
            ball.playWallTone();
        } else if (ball.across > FACE) {
            meetPaddle();
        }
    }

    function hit(brick: number): void {
        sound.play(261, 40, 0);
        if (wall.hit(brick) === 0)
            scores.set(Math.min(level * 10 + scores.playerOne, MAX_POINTS), Player.One);
        // The ball is never over a brick or the score, so these can be painted while it is on the screen.
        fieldView.paintCell(brick);
        fieldView.paintScore();
        if (wall.liveBricks > 0) return;
        if (level < MAX_LEVEL) level++;
        notice.playFanfare();
        notice.show("", startLevel);
        card.show("LEVEL " + level, "");
    }

    function meetPaddle(): void {
        // A little chance in the angle keeps the ball from going round one path for ever.
        if (paddle.returnsBall(FACE, -1, randint(LEAST_ANGLE, LEAST_ANGLE + 3))) return;
        if (ball.across <= FLOOR) return;
        lifeCount.set(lifeCount.left - 1);
        if (lifeCount.left > 0) awaitServe();
        sound.play(175, 500, 0);
    }
}
