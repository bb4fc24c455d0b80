// The scene in which a ball is in play, and its pause.
namespace pixelPlay.games.rally {
    const RESUME_STEPS = 30;
    // People who steer with A and B often hold both for a moment. So A+B pauses only if neither was down for
    // the first number of steps, and it then fires within the second.
    const REST_STEPS = 6;
    const CHORD_STEPS = 7;

    /** Player one's paddle. */
    export let paddle: Paddle;
    /** The ball holds still for this many more steps. */
    export let waitSteps: number;
    /** While it is set, fire calls it and does not pause. */
    export let serve: (() => void) | undefined;

    let movePaddles: () => void;
    let moveBall: () => void;
    let paintField: () => void;
    let restedSteps = 0;
    let firstKeyStep: number;
    let alongAtFirstKey: number;

    /** @param field paints all but the ball and `paddle`: everything if `stage.isStale`, or else what changed */
    export function start(paddles: () => void, flight: () => void, field: () => void): void {
        movePaddles = paddles;
        moveBall = flight;
        paintField = field;
        serve = undefined;
        resume();
    }

    function resume(): void {
        stage.show(paintField, press, step);
        stage.paintChanges = paintChanges;
        stage.wasUnplugged = false;
        waitSteps = RESUME_STEPS;
        firstKeyStep = -CHORD_STEPS;
    }

    function press(presses: number): void {
        if ((presses & keys.FIRE) === 0) return;
        if (serve) {
            serve();
            return;
        }
        if ((presses & keys.CHORD) !== 0) {
            if (frames.steps - firstKeyStep >= CHORD_STEPS) return;
            paddle.moveTo(alongAtFirstKey);
        }
        showPause();
    }

    function step(): void {
        if (stage.wasUnplugged) {
            showPause();
            return;
        }
        watchButtons();
        movePaddles();
        if (waitSteps > 0) waitSteps--;
        else moveBall();
    }

    function watchButtons(): void {
        restedSteps++;
        if ((keys.held & keys.A_AND_B) === 0) return;
        if (restedSteps > REST_STEPS) {
            firstKeyStep = frames.steps;
            alongAtFirstKey = paddle.along;
        }
        restedSteps = 0;
    }

    function paintChanges(): void {
        if (stage.isStale === false) {
            ballView.flip();
            paintField();
        }
        paddle.draw();
        ballView.show();
    }

    function showPause(): void {
        stage.show(paintPause, resumeOnFire);
    }

    function paintPause(): void {
        paintField();
        paintChanges();
        paint.erase(10, 18, 108, 36);
        paint.box(11, 19, 106, 34);
        paint.erase(12, 20, 104, 32);
        paint.headline("PAUSED", 23);
        paint.text(paint.PROMPT, 16, 42);
    }

    function resumeOnFire(presses: number): void {
        if (menu.confirms(presses)) resume();
    }
}
