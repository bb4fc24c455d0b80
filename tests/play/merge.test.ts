// Several tabs of one game, each with the record that it started with, save in any order.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { merge } from "../../tools/play/page/merge.ts";
import { NO_SCORES, readScores, writeScores, type Entry, type Scores } from "../../tools/play/page/record.ts";

const tab = fc.nat(2);
// Few scores and names, so that ties and equal entries are common.
const step = fc.oneof(
    {
        weight: 8,
        arbitrary: fc.record({
            tab,
            score: fc.integer({ min: 1, max: 6 }),
            initials: fc.constantFrom(1, 2, 3)
        })
    },
    { weight: 1, arbitrary: fc.record({ tab }) }
);

for (const lowestScoreWins of [false, true]) {
    const ranked = (table: Entry[]) =>
        table.toSorted((one, other) => (one.score - other.score) * (lowestScoreWins ? 1 : -1)).slice(0, 7);
    const record = (table: Entry[]) => ({ best: ranked(table).at(0)?.score ?? 0, table: ranked(table) });

    test(`tabs end with the table that one board would, when the ${lowestScoreWins ? "lowest" : "highest"} wins`, () => {
        const property = fc.property(fc.array(step, { maxLength: 40, size: "max" }), (steps) => {
            let kept = NO_SCORES;
            const inRam = [kept, kept, kept];
            const played: Entry[] = [];
            for (const each of steps) {
                if (!("score" in each)) {
                    inRam[each.tab] = kept;
                    continue;
                }
                const { table } = inRam[each.tab];
                for (const initials of [0, each.initials]) {
                    const saved = record([...table, { score: each.score, initials }]);
                    kept = readScores(writeScores(merge(kept, inRam[each.tab], saved, lowestScoreWins)));
                    inRam[each.tab] = saved;
                }
                played.push({ score: each.score, initials: each.initials });
                assert.equal(kept.best, record(played).best);
                assert.deepEqual(kept.table, ranked(played));
            }
        });
        fc.assert(property, { seed: 1, numRuns: 200 });
    });
}

test("a tab that missed the forgetting brings back nothing, not even a score that it is signing", () => {
    const old = { score: 160, initials: 1 };
    const unsigned: Scores = { best: 160, table: [old, { score: 30, initials: 0 }] };
    const signed: Scores = { best: 160, table: [old, { score: 30, initials: 2 }] };
    assert.deepEqual(merge(NO_SCORES, unsigned, signed), NO_SCORES);
    const forgottenEarlier = merge(NO_SCORES, { best: 160, table: [old] }, unsigned);
    assert.deepEqual(merge(forgottenEarlier, unsigned, signed).table, [{ score: 30, initials: 2 }]);
});

test("the largest score and the last initials are stored whole", () => {
    const scores = { best: 999_999_999, table: [{ score: 999_999_999, initials: 26 * (1 + 32 + 1024) }] };
    assert.deepEqual(readScores(writeScores(scores)), scores);
});
