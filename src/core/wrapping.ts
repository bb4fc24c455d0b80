// Breaks text into lines. A line is given by where it starts and ends, so long text takes no more RAM.
// A block's text field cannot hold a line break, so a backslash and an n that are typed there count as one.
namespace pixelPlay.wrapping {
    const NEWLINE = 10;
    const SPACE = 32;
    const TYPED_BREAK_LENGTH = 2;

    /** Where the next line break is, or else the text's length. */
    export function findBreak(text: string, start: number): number {
        return Math.min(find(text, "\n", start), find(text, "\\n", start));
    }

    /** What follows the break that `findBreak` found. */
    export function afterBreak(text: string, at: number): number {
        return at + (text.charCodeAt(at) === NEWLINE ? 1 : TYPED_BREAK_LENGTH);
    }

    /** Where the line that begins at `start` ends, if it is broken between words. A longer word is cut. */
    export function lineEnd(text: string, start: number, columns: number): number {
        const ahead = text.substr(start, columns + TYPED_BREAK_LENGTH);
        const end = findBreak(ahead, 0);
        if (end <= columns) return start + end;
        for (let at = columns; at > 0; at--) if (ahead.charCodeAt(at) === SPACE) return start + at;
        return start + columns;
    }

    /** Where the next line begins, past the spaces or the line break at `end`. After the last, it is the length. */
    export function nextStart(text: string, end: number): number {
        while (text.charCodeAt(end) === SPACE) end++;
        if (end >= text.length) return end;
        return findBreak(text.substr(end, TYPED_BREAK_LENGTH), 0) === 0 ? afterBreak(text, end) : end;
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

    function find(text: string, part: string, start: number): number {
        const at = text.indexOf(part, start);
        return at < 0 ? text.length : at;
    }
}
