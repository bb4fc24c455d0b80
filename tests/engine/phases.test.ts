import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { KIT_FOLDER } from "../../tools/build/paths.ts";
import { readText } from "../../tools/build/project.ts";

test("no two phases share a number, which would call each one's listeners for the other", () => {
    const source = readText(join(KIT_FOLDER, "src/core/events.ts"));
    const phases = [...source.matchAll(/export const (\w+) = (\d+);/g)];
    assert.ok(phases.length > 10, "the phases were found");
    const repeats = phases.filter(([, , number], at) => phases.findIndex((one) => one[2] === number) < at);
    assert.deepEqual(
        repeats.map(([, name]) => name),
        []
    );
});
