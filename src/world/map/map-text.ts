// Reads the text of a map: a line for each row and a character for each tile. Spaces and empty lines do not count.
namespace pixelPlay.mapText {
    const SPACE = 32;
    const NEW_LINE = 10;
    const HASH = 35;
    const TWO = 50;
    const NINE = 57;

    /** The size of the text that was last read. */
    export let columns: number;
    export let rows: number;

    /** Calls `put` with the packed column and row of each character that stands for something, and its kind. */
    export function read(text: string, put: (place: number, kind: Kind) => void): void {
        columns = rows = 0;
        let column = 0;
        for (let index = 0; index <= text.length; index++) {
            const code = index === text.length ? NEW_LINE : text.charCodeAt(index);
            if (code > SPACE) {
                const place = touch.pack(column, rows);
                if (code === HASH) put(place, Kind.Wall);
                else if (code >= TWO) if (code <= NINE) put(place, kindOf(code));
                warnIfUnknown(text, index);
                column++;
            } else if (code === NEW_LINE) {
                if (column === 0) continue;
                warnIfRagged(column);
                columns = Math.max(columns, column);
                rows++;
                column = 0;
            }
        }
    }

    function kindOf(digitCode: number): Kind {
        //         2 player, 3 enemy, 4 food, 5 goal, 6 danger, 7 crate, 8 bonus, 9 ball
        return hex`00        01       02      07      08        0a       09       04`[digitCode - TWO];
    }

    //% shim=TD_NOOP
    function warnIfUnknown(text: string, index: number): void {
        if (".#23456789".indexOf(text.charAt(index)) < 0)
            board.warn(
                'a map has the unknown character "' + text.charAt(index) + '", so that tile is empty.'
            );
    }

    //% shim=TD_NOOP
    function warnIfRagged(length: number): void {
        if (rows > 0 && length !== columns)
            board.warn(
                "a map's rows are not all as long as each other, so the short ones end in empty tiles."
            );
    }
}
