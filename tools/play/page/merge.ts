import { PLACES, type Entry, type Scores } from "./record.ts";

/** Of equal entries the last, which is the newest. */
function placeOf(entry: Entry, table: Entry[]): number {
    return table.findLastIndex(({ score, initials }) => score === entry.score && initials === entry.initials);
}

/** Equal entries count one by one, as a player can make the same score twice. */
function without(table: Entry[], others: Entry[]): Entry[] {
    const rest = [...table];
    for (const entry of others) if (placeOf(entry, rest) >= 0) rest.splice(placeOf(entry, rest), 1);
    return rest;
}

/**
 * Adds to the kept scores only what a program has changed between two of its own records. The rest of its
 * record may be out of date: another tab may have added to it, or forgotten it.
 */
export function merge(kept: Scores, before: Scores, after: Scores, lowestScoreWins = false): Scores {
    const byRank = (one: number, other: number): number => (lowestScoreWins ? one - other : other - one);
    const table = [...kept.table];
    const gone = without(before.table, after.table);
    for (const entry of without(after.table, before.table)) {
        // A score is saved twice: at once, and again when it has been signed.
        const unsigned = gone.find(({ score }) => score === entry.score);
        if (!unsigned) table.push(entry);
        else if (placeOf(unsigned, table) >= 0) table[placeOf(unsigned, table)] = entry;
    }
    const bests = after.best === before.best ? [kept.best] : [kept.best, after.best];
    return {
        best:
            bests
                .filter((best) => best > 0)
                .sort(byRank)
                .at(0) ?? 0,
        table: table.sort((one, other) => byRank(one.score, other.score)).slice(0, PLACES)
    };
}
