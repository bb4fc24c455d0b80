import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { Bench } from "./bench.ts";
import { headline } from "./sections/headline.ts";
import { toMarkdown } from "./table.ts";

const { values } = parseArgs({
    allowPositionals: true,
    options: { only: { type: "string" }, profile: { type: "boolean" }, random: { type: "boolean" } }
});
const bench = new Bench({ ...values, seed: values.random ? randomInt(2 ** 30) : 1 });
for (const table of [...(await headline(bench)), ...bench.profiles])
    console.log(`## ${table.title}\n\n${await toMarkdown(table)}`);
