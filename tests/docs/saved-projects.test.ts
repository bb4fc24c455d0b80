// Saved projects store these ids, names and values. Add lines to the snapshot, and never change one,
// except to give a block one more optional parameter at its end.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { readText } from "../../tools/build/project.ts";
import { startSimulator } from "../../tools/simulator/simulator.ts";
import { blocks, enumMembers, fixedChoices } from "./api.ts";

const snapshot = readText(join(import.meta.dirname, "saved-projects.txt"))
    .trim()
    .split("\n");

function describeBlock({ attributes, qName, parameters, retType }): string {
    const inputs = parameters.map(({ name, type }) => `${name}: ${type}`);
    return `${attributes.blockId} ${qName}(${inputs.join(", ")}): ${retType}`;
}

// The compiler's list of symbols has no values, so a program prints them.
const printValues = enumMembers.map(({ qName }) => `serial.writeLine("${qName} = " + ${qName})`);
const printer = await startSimulator(printValues.join("\n"));
await printer.advance(100);
const today = [...blocks.map(describeBlock), ...printer.serial, ...fixedChoices.map(({ qName }) => qName)];

test("no block id, function name, parameter or enum value has changed", () => {
    assert.deepEqual(
        snapshot.filter((line) => !today.includes(line)),
        []
    );
});

test("every new block and choice has been added to saved-projects.txt", () => {
    assert.deepEqual(
        today.filter((line) => !snapshot.includes(line)),
        []
    );
});
