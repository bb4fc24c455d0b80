// A child finds a block by reading the toolbox, so no drawer is long and every drawer has a name.
import assert from "node:assert/strict";
import { test } from "node:test";
import { api, blocks, subcategoryOf } from "./api.ts";

const LONGEST_DRAWER = 28;
const offered = blocks.filter(({ attributes }) => !attributes.blockHidden);

test("no drawer holds more than 28 blocks", () => {
    const places = offered.map((block) => `${block.namespace} ${subcategoryOf(block)}`);
    assert.ok(places.includes("pixelPlay ") && places.includes("pixelOled "));
    for (const drawer of new Set(places)) {
        const { length } = places.filter((place) => place === drawer);
        assert.ok(length <= LONGEST_DRAWER, `${drawer}: ${length}`);
    }
});

test('no block is under an unnamed "more"', () => {
    assert.deepEqual(
        offered.filter(({ attributes }) => attributes.advanced).map(({ qName }) => qName),
        []
    );
});

// The editor leaves out a subcategory that is not in the list.
for (const category of ["pixelPlay", "pixelOled"]) {
    test(`${category} orders exactly the subcategories and groups that its blocks name`, () => {
        const own = offered.filter(({ namespace }) => namespace === category);
        const named = (key: string) => new Set(own.flatMap(({ attributes }) => attributes[key] ?? []));
        const { subcategories, groups } = api.symbols[category].attributes;
        assert.deepEqual(new Set(subcategories), named("subcategory"));
        assert.deepEqual(new Set(groups), named("group"));
    });
}
