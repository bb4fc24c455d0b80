// A screen that announces something, such as the end of a game, and waits for fire.
namespace pixelPlay.games.card {
    let headline: string;
    let detail: string;
    let onFire: () => void;

    export function show(newHeadline: string, newDetail: string, next: () => void): void {
        headline = newHeadline;
        detail = newDetail;
        onFire = next;
        stage.show(paintCard, press);
    }

    export function playFanfare(): void {
        sound.play(784, 150, 1046);
    }

    function paintCard(): void {
        paint.box(0, 0, paint.WIDTH, 48);
        paint.erase(2, 2, paint.WIDTH - 4, 44);
        paint.headline(headline, 10);
        pixelOled.letters.drawCentred(detail, 32, 1);
        paint.prompt();
    }

    function press(presses: number): void {
        if (frames.steps >= frames.RESULT_STEPS) if (menu.confirms(presses)) onFire();
    }
}
