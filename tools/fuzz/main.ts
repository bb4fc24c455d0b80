// npm run fuzz -- [--programs 25] [--scripts 20] [--seed 0] [--first 0] [--shrink 3] [--simulator-only]
import { parseArgs } from "node:util";
import { API } from "./api.ts";
import { Campaign } from "./campaign.ts";

const { values } = parseArgs({
    options: {
        programs: { type: "string", default: "25" },
        scripts: { type: "string", default: "20" },
        seed: { type: "string", default: "0" },
        first: { type: "string", default: "0" },
        shrink: { type: "string", default: "3" },
        "simulator-only": { type: "boolean", default: false }
    }
});

function wholeOption(name: "programs" | "scripts" | "seed" | "first" | "shrink"): number {
    if (/^\d{1,5}$/.test(values[name])) return Number(values[name]);
    console.error(`--${name} must be a whole number from 0 to 99999, not "${values[name]}".`);
    process.exit(2);
}

const [firstSeed, programs, scripts] = [wholeOption("seed"), wholeOption("programs"), wholeOption("scripts")];
const campaign = new Campaign(wholeOption("shrink"), console.log);
for (let seed = firstSeed; seed < firstSeed + programs; seed++) {
    const faultsBefore = campaign.faults.length;
    await campaign.runProgram({
        seed,
        first: wholeOption("first"),
        scripts,
        boards: !values["simulator-only"]
    });
    console.log(`Seed ${seed}: ${campaign.faults.length - faultsBefore} of ${scripts} scripts failed`);
}
console.table(
    Object.fromEntries(
        [...campaign.tallies].map(([name, { called, ...counts }]) => [
            name,
            { ...counts, functions: `${called.size} of ${API.length}` }
        ])
    )
);
process.exitCode = campaign.faults.length === 0 ? 0 : 1;
