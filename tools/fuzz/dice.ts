import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

/** Seeded choices. */
export class Dice {
    private readonly generator: ReturnType<typeof mersenne>;

    constructor(seed: number) {
        this.generator = mersenne(seed);
    }

    between(least: number, most: number): number {
        return uniformInt(this.generator, least, most);
    }

    chance(percent: number): boolean {
        return this.between(1, 100) <= percent;
    }

    pick<Item>(items: readonly Item[]): Item {
        return items[this.between(0, items.length - 1)];
    }

    /** Different items, in a random order. */
    several<Item>(items: readonly Item[], count: number): Item[] {
        const left = [...items];
        return items.slice(0, count).flatMap(() => left.splice(this.between(0, left.length - 1), 1));
    }
}
