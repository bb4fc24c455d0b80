// Breakout's seven best scores, in the saved record. An empty place has a score of 0.
namespace pixelPlay.games.table {
    export const PLACES = 7;
    export const LETTERS = 3;
    export const ALPHABET = 26;
    const LETTER_BITS = 5;
    const NAMES_AT = saved.TABLE_AT + 1;

    export function scoreAt(place: number): number {
        return saved.values[place + place + saved.TABLE_AT];
    }

    /** A name has five bits for each initial, from the lowest up: 1 to 26 for A to Z, or 0 until it is entered. */
    export function letterAt(place: number, letter: number): number {
        return (saved.values[place + place + NAMES_AT] >> (letter * LETTER_BITS)) & 31;
    }

    /** Changes the record in RAM only. */
    export function setLetter(place: number, letter: number, code: number): void {
        const at = place + place + NAMES_AT;
        saved.values[at] = ((code - letterAt(place, letter)) << (letter * LETTER_BITS)) + saved.values[at];
    }

    export function nameAt(place: number): string {
        let name = "";
        for (let letter = 0; letter < LETTERS; letter++) {
            name += "-ABCDEFGHIJKLMNOPQRSTUVWXYZ".charAt(letterAt(place, letter));
        }
        return name;
    }

    /** Saves a score with no initials, below any that it equals. Returns its place, or PLACES if it has none. */
    export function insert(score: number): number {
        let place = 0;
        while (scoreAt(place) >= score) if (++place === PLACES) return place;
        const values = saved.values;
        let at = NAMES_AT + 2 * PLACES - 2;
        for (; place + place + NAMES_AT < at; at--) values[at] = values[at - 2];
        values[at] = 0;
        values[at - 1] = score;
        saved.write();
        return place;
    }
}
