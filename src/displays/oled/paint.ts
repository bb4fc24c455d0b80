// Short names for the drawing that the kit's own screens do.
namespace pixelOled.paint {
    export const FIRE_PROMPT = "PRESS FIRE (A+B)";
    export const LAST_LINE = 56;

    export function box(x: number, y: number, width: number, height: number): void {
        canvas.fill(x, y, width, height, Ink.On);
    }

    export function text(words: string, x: number, y: number): void {
        letters.draw(words, x, y, 1);
    }

    export function bigText(words: string, x: number, y: number): void {
        letters.draw(words, x, y, 2);
    }

    export function line(words: string, y: number): void {
        letters.drawCentred(words, y, 1);
    }

    export function headline(words: string, y: number): void {
        letters.drawCentred(words, y, 2);
    }
}
