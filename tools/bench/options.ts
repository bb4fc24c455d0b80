import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import type { Settings } from "./bench.ts";

export interface Options {
    sections: string[];
    settings: Settings;
    write: boolean;
    help: boolean;
}

const USUAL_SEED = 1;
const SEED_LIMIT = 2 ** 30;

export function usage(known: string[]): string {
    return `Usage: npm run bench -- [section ...] [options]

Sections: ${known.join(", ")}. The default is all.

  --only TEXT  Run only the rows whose names contain TEXT
  --profile    Also list the hottest functions of each workload
  --random     Draw fresh inputs, and print their seed
  --seed N     Draw the inputs of seed N
  --write      Put the tables into docs/performance.md`;
}

export function readOptions(args: string[], known: string[]): Options {
    const flag = { type: "boolean", default: false } as const;
    const { values, positionals } = parseArgs({
        args,
        allowPositionals: true,
        options: {
            only: { type: "string" },
            seed: { type: "string" },
            profile: flag,
            random: flag,
            write: flag,
            help: flag
        }
    });
    const { only, profile, random, write, help } = values;
    const unknown = positionals.find((name) => !known.includes(name));
    if (unknown !== undefined) throw new Error(`There is no section "${unknown}".`);
    if (values.seed !== undefined) {
        if (random) throw new Error("Give --random or --seed, not both.");
        if (!/^\d+$/.test(values.seed) || Number(values.seed) >= SEED_LIMIT)
            throw new Error(`The seed must be a whole number below ${SEED_LIMIT}.`);
    }
    if (write && (random || profile || (only ?? values.seed) !== undefined))
        throw new Error("--write takes no other option: the page holds whole tables, from the usual inputs.");
    const seed = random ? randomInt(SEED_LIMIT) : Number(values.seed ?? USUAL_SEED);
    const sections = positionals.length > 0 ? [...new Set(positionals)] : known;
    return { sections, settings: { seed, only, profile }, write, help };
}
