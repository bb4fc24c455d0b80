// The scene in which a ball is in play, and its pause.
namespace pixelPlay.games.rally {
    const RESUME_STEPS = 30;

    /** Player one's paddle. */
    export let paddle: Paddle;
    /** While it is set, fire calls it and does not pause. */
    export let serve: (() => void) | undefined;

    let movePaddles: () => void;
    let moveBall: () => void;
    let paintField: () => void;
    let waitSteps: number;
    let alongBeforeChord: number;

    /** @param field paints all but the ball and the paddle: everything if `stage.isStale`, or else what changed */
    export function start(own: Paddle, paddles: () => void, flight: () => void, field: () => void): void {
        paddle = own;
        movePaddles = paddles;
        moveBall = flight;
        paintField = field;
        serve = undefined;
        resume();
    }

    export function holdBall(steps: number): void {
        waitSteps = steps;
    }

    export function serveWith(onFire: (() => void) | undefined): void {
        serve = onFire;
    }

    function resume(): void {
        stage.show(update, paintField, paintChanges);
        waitSteps = RESUME_STEPS;
    }

    function update(presses: number, steps: number): void {
        if ((keys.held & keys.A_AND_B) === 0) alongBeforeChord = paddle.along;
        if (serve === undefined) pausing.watch(presses);
        else if ((presses & keys.FIRE) !== 0) serve();
        if (rounds.phase === rounds.Phase.Paused) {
            if (presses >= keys.CHORD) paddle.moveTo(alongBeforeChord);
            card.show("PAUSED", shelf.exitHint());
            stage.show(updatePause, notice.paintCard);
        }
        if (steps === 0) return;
        movePaddles();
        if (waitSteps > 0) waitSteps--;
        else moveBall();
    }

    /** A block may end the pause, as well as fire. */
    function updatePause(presses: number): void {
        if (menu.confirms(presses)) rounds.pauseOrResume();
        if (rounds.phase === rounds.Phase.Playing) resume();
    }

    function paintChanges(): void {
        if (stage.isStale === false) {
            ballView.flip();
            paintField();
        }
        paddle.draw();
        ballView.show();
    }
}
