// The rules of Avoid Bricks: step out of the way of one falling brick after another.
namespace pixelPlay.games.avoidBricks {
    export const LAST_CELL = 4;
    export const CENTRE = 2;
    export const USUAL_ROW_MS = 300;
    // After the steady points, the bricks gain their first speed again with every 50 points, up to four times it.
    const STEADY_POINTS = 10;
    const POINTS_PER_GAIN = 50;
    const MOST_POINTS = 3 * POINTS_PER_GAIN;

    export let playerX: number;
    export let brickX: number;
    export let brickY: number;

    let firstRowMs: number;
    let rowThirds: number;
    let fallenThirds: number;
    let dialX: number;

    export function setPace(rowMs: number): void {
        firstRowMs = rowMs;
    }

    export function reset(): void {
        fallenThirds = 0;
        playerX = CENTRE;
        dialX = dials.NONE;
        dropBrick();
    }

    export function movePlayer(by: number): void {
        playerX = numbers.upTo(LAST_CELL, playerX + by);
    }

    /** One column a step, so that a dial cannot jump over a brick. */
    export function followDial(): void {
        const x = dials.position(Player.One, LAST_CELL);
        if (x === dialX) return;
        if (x === playerX) dialX = x;
        movePlayer(numbers.whole(x - playerX, 1));
    }

    export function fall(): void {
        fallenThirds += scene.THIRDS_PER_STEP;
        if (fallenThirds < rowThirds) return;
        fallenThirds -= rowThirds;
        brickY++;
        if (brickY <= LAST_CELL) return;
        scores.set(scores.playerOne + 1, Player.One);
        sound.play(1046, 30, 0);
        dropBrick();
    }

    export function isHit(): boolean {
        if (brickY === LAST_CELL) if (brickX === playerX) return true;
        return false;
    }

    export function dropBrick(): void {
        brickX = randint(0, LAST_CELL);
        brickY = 0;
        const pace = numbers.upTo(MOST_POINTS, scores.playerOne - STEADY_POINTS) + POINTS_PER_GAIN;
        rowThirds = Math.idiv(3 * POINTS_PER_GAIN * firstRowMs, pace);
    }
}
