// Breakout's seven best scores, in the saved record. An empty place has a score of 0.
namespace pixelPlay.games.table {
    export const PLACES = 7;
    export const LETTERS = 3;
    export const ALPHABET = 26;
    // Initials take five bits each, from the lowest up: 1 to 26 for A to Z, and 0 for one not yet entered.
    const LETTER_BITS = 5;

    export function scoreAt(place: number): number {
        return saved.values[place + place + saved.TABLE_AT];
    }

    export function nameAt(place: number): string {
        let name = "";
        for (let letter = 0; letter < LETTERS; letter++) {
            const code = letterAt(place, letter);
            name += code === 0 ? "-" : String.fromCharCode(code + 64);
        }
        return name;
    }

    export function letterAt(place: number, letter: number): number {
        return (saved.values[place + place + (saved.TABLE_AT + 1)] >> (letter * LETTER_BITS)) & 31;
    }

    /** Changes the record in RAM only. */
    export function setLetter(place: number, letter: number, code: number): void {
        const at = place + place + (saved.TABLE_AT + 1);
        saved.values[at] = ((code - letterAt(place, letter)) << (letter * LETTER_BITS)) + saved.values[at];
    }

    /** Saves a score with no initials, below any that it equals. Returns its place, or PLACES if it has none. */
    export function insert(score: number): number {
        let place = 0;
        while (scoreAt(place) >= score) if (++place === PLACES) return place;
        const values = saved.values;
        let at = saved.TABLE_AT + 2 * PLACES - 1;
        for (; place + place + (saved.TABLE_AT + 1) < at; at--) values[at] = values[at - 2];
        values[at] = 0;
        values[at - 1] = score;
        saved.write();
        return place;
    }
}
