// Breaks text into lines at its words. A line is given by where it starts and ends, so long text takes no RAM.
namespace pixelPlay.wrapping {
    const NEWLINE = 10;
    const SPACE = 32;
    const BACKSLASH = 92;
    const SMALL_N = 110;

    /**
     * How many characters the line break at this place has, or 0 if there is none. A block's text field cannot hold a
     * line break, so a backslash and an n that are typed there count as one.
     */
    export function breakLength(text: string, at: number): number {
        const code = text.charCodeAt(at);
        if (code === BACKSLASH) if (text.charCodeAt(at + 1) === SMALL_N) return 2;
        return code === NEWLINE ? 1 : 0;
    }

    /** Where the line that begins at `start` ends. A word that is longer than a line is cut. */
    export function lineEnd(text: string, start: number, columns: number): number {
        const length = text.length;
        const limit = start + columns;
        let end = limit;
        for (let at = start; at <= limit; at++) {
            if (at >= length) return length;
            if (breakLength(text, at) > 0) return at;
            if (text.charCodeAt(at) === SPACE) if (at > start) end = at;
        }
        return end;
    }

    /** Where the next line begins, past the spaces or the line break at `end`. After the last, it is the length. */
    export function nextStart(text: string, end: number): number {
        while (text.charCodeAt(end) === SPACE) end++;
        return breakLength(text, end) + end;
    }

    /** Empty text is one line. */
    export function countLines(text: string, columns: number): number {
        let count = 0;
        let start = 0;
        do {
            start = nextStart(text, lineEnd(text, start, columns));
            count++;
        } while (start < text.length);
        return count;
    }
}
