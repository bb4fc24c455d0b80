// Short names for the drawing that the OLED games do.
namespace pixelPlay.games.paint {
    export const WIDTH = pixelOled.canvas.WIDTH;
    export const HEIGHT = pixelOled.canvas.HEIGHT;
    export const PROMPT = "PRESS FIRE (A+B)";
    export const LAST_LINE = 56;

    export function box(x: number, y: number, width: number, height: number): void {
        pixelOled.canvas.fill(x, y, width, height, pixelOled.Ink.On);
    }

    export function erase(x: number, y: number, width: number, height: number): void {
        pixelOled.canvas.fill(x, y, width, height, pixelOled.Ink.Off);
    }

    export function text(words: string, x: number, y: number): void {
        pixelOled.letters.draw(words, x, y, 1);
    }

    export function bigText(words: string, x: number, y: number): void {
        pixelOled.letters.draw(words, x, y, 2);
    }

    /** Replaces a whole line of the screen with centred text. */
    export function line(words: string, y: number): void {
        erase(0, y, WIDTH, 8);
        pixelOled.letters.drawCentred(words, y, 1);
    }

    export function headline(words: string, y: number): void {
        pixelOled.letters.drawCentred(words, y, 2);
    }

    export function prompt(): void {
        line(PROMPT, LAST_LINE);
    }
}
