// Runs one section and writes its tables as JSON. The compiler has global state, so each section has a process.
import { Bench, type Settings } from "./bench.ts";
import { SECTIONS } from "./sections.ts";

const [name, settings] = process.argv.slice(2);
const bench = new Bench(JSON.parse(settings) as Settings);
const tables = await SECTIONS[name](bench);
console.log(JSON.stringify([...tables, ...bench.profiles].filter(({ rows }) => rows.length > 0)));
