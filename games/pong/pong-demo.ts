// A rally behind Pong's title.
namespace pixelPlay.games.pongDemo {
    const SPEED = 360;

    export function start(): void {
        pong.layCourt();
        pong.centreBall(SPEED);
        ball.serve(-1);
    }

    export function step(): void {
        demo.moveAlong();
        ball.moveAcross();
        if (ball.across < pong.LEFT_FACE) demo.returnBall(pong.LEFT_FACE, 1);
        if (ball.across > pong.RIGHT_FACE) demo.returnBall(pong.RIGHT_FACE, -1);
        demo.chase(pong.LEFT_FACE);
        pong.withRightPaddle(() => {
            demo.chase(pong.RIGHT_FACE);
        });
    }

    export function paint(): void {
        pong.drawPaddles();
        ballView.show();
    }
}
