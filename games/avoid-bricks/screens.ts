// The screens of Avoid Bricks. They are boxes on the kit's grid, so they suit the LEDs and the OLED alike.
namespace pixelPlay.games.avoidBricks {
    const BRIGHT = 255;
    const DIM = 60;
    const DIAMOND_STEPS = 30;
    /** The B of the A+B that starts a round arrives within this many steps. */
    const CHORD_STEPS = 20;
    // A picture that has not changed is presented too, which repeats the score and repairs the LEDs.
    const REFRESH_STEPS = 15;
    const FLASH_MS = 70;

    let paintScene: () => void;
    /** Sums up the picture that was last presented. */
    let presented: number;

    export function showTitle(): void {
        if (paintScene === undefined) events.on(events.PAINT, paintBoxes);
        setUp.useLedsUnlessOled();
        screen.useGrid(Grid.Cells5x5);
        ledView.tellResult = tellScore;
        scores.keepBest();
        scores.playerOne = 0;
        screen.status = "PRESS A";
        show(paintDiamond, startOnPress, exit.watch);
    }

    function show(paintNew: () => void, press: (presses: number) => void, step: () => void): void {
        paintScene = paintNew;
        screen.result = screen.NO_RESULT;
        frames.show(press, step, draw);
    }

    function startOnPress(presses: number): void {
        if (exit.toMenu) if ((presses | exit.KEYS) === exit.KEYS) return;
        reset();
        screen.status = "BEST " + scores.best;
        show(paintRound, steer, step);
    }

    function steer(presses: number): void {
        movePlayer(keys.way(presses, Axis.LeftRight));
        if ((presses & keys.CHORD) !== 0) if (frames.steps < CHORD_STEPS) playerX = CENTRE;
        endIfHit();
    }

    function step(): void {
        followDial();
        if (isHit() === false) fall();
        endIfHit();
    }

    function endIfHit(): void {
        if (isHit() === false) return;
        scores.recordBest();
        sound.play(262, 200, 175);
        show(paintRound, ignorePress, offerReplay);
        screen.result = Result.Lose;
    }

    function ignorePress(): void {
        // The player may still be dodging.
    }

    function offerReplay(): void {
        if (frames.steps === frames.RESULT_STEPS) frames.show(startOnPress, exit.watch, draw);
    }

    function draw(): void {
        const picture = (((Math.idiv(frames.steps, REFRESH_STEPS) << 3) + brickY) << 3) + playerX;
        // The first picture of a scene may be spent on stopping the score.
        if (picture === presented) if (frames.steps > 2) return;
        presented = picture;
        screen.present();
    }

    function paintBoxes(): void {
        paintScene();
    }

    function paintRound(): void {
        screen.box(brickX, brickY, 1, 1, DIM);
        paintCell(playerX, LAST_CELL);
    }

    function paintDiamond(): void {
        const radius = (Math.idiv(frames.steps, DIAMOND_STEPS) & 1) + 1;
        for (let down = -radius; down <= radius; down++) {
            const aside = radius - Math.abs(down);
            paintCell(CENTRE - aside, CENTRE + down);
            paintCell(CENTRE + aside, CENTRE + down);
        }
    }

    function paintCell(x: number, y: number): void {
        screen.box(x, y, 1, 1, BRIGHT);
    }

    /** It runs on the LEDs' own fiber, and a new round may begin during any of its shows. */
    function tellScore(): void {
        const text = scores.text();
        for (let flash = 0; flash < 3; flash++) {
            tell(text);
            tell(" ");
        }
        tell("BEST " + scores.best);
    }

    function tell(text: string): void {
        if (screen.result === screen.NO_RESULT) return;
        basic.showString(text, text.length === 1 ? FLASH_MS : ledView.SCROLL_MS);
    }
}
