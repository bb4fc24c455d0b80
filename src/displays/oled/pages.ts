// Paints a program's own words: its title and its messages.
namespace pixelOled.pages {
    export const PROMPT = "PRESS A";
    const COLUMNS = 20;
    const BIG_COLUMNS = 10;
    const LINE_PIXELS = 8;
    /** Without a picture of the program's own below it, a title is this far down. */
    const BARE_TITLE_TOP = 10;
    /** The frame of a message, the gaps inside it and its prompt take this much of its box. */
    const BOX_TRIM_PIXELS = 16;

    export function paintTitle(title: string, subtitle: string, flashes: number): void {
        const isTall = display.height === canvas.HEIGHT;
        const bigLines = pixelPlay.wrapping.countLines(title, BIG_COLUMNS);
        let y = 0;
        if (isTall) if (sketch.paint === undefined) if (bigLines === 1) y = BARE_TITLE_TOP;
        const size = bigLines > (isTall ? 2 : 1) ? 1 : 2;
        const bottom = display.height - LINE_PIXELS;
        paintLines(title, 0, y, size, bottom);
        y += (size === 2 ? bigLines + bigLines : pixelPlay.wrapping.countLines(title, COLUMNS)) * LINE_PIXELS;
        paintLines(subtitle, 0, isTall ? y + 2 : y, 1, bottom);
        if ((flashes & 1) === 0) paint.line(PROMPT, bottom);
    }

    /** Returns where the next page begins. Every page of a text has the same box, and so covers the one before. */
    export function paintMessage(text: string, start: number): number {
        const height = Math.min(
            pixelPlay.wrapping.countLines(text, COLUMNS) * LINE_PIXELS + BOX_TRIM_PIXELS,
            display.height
        );
        const top = (display.height - height) >> 1;
        const promptY = top + height - LINE_PIXELS;
        canvas.fill(0, top - 1, canvas.WIDTH, height + 2, Ink.Off);
        canvas.frame(1, top, canvas.WIDTH - 2, height - 4, Ink.On);
        const next = paintLines(text, start, top + 4, 1, promptY);
        paint.line(next < text.length ? " A: MORE " : " " + PROMPT + " ", promptY);
        return next;
    }

    /** Centred lines, as many as fit above `bottom`. Returns where the rest begins. */
    function paintLines(text: string, start: number, y: number, size: number, bottom: number): number {
        const height = size * LINE_PIXELS;
        for (; y + height <= bottom; y += height) {
            if (start >= text.length) break;
            const end = pixelPlay.wrapping.lineEnd(text, start, size === 1 ? COLUMNS : BIG_COLUMNS);
            const x = (canvas.WIDTH - (end - start) * size * letters.CELL_COLUMNS) >> 1;
            if (end > start) writing.draw(text.substr(start, end - start), x, y, size);
            start = pixelPlay.wrapping.nextStart(text, end);
        }
        return start;
    }
}
