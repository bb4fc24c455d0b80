import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { Peripheral, type Chip } from "./peripheral.ts";

const VALRDY = 0x100;
const VALUE = 0x508;

/** The random number generator, seeded and always ready. */
export class Rng extends Peripheral {
    private readonly generator;

    constructor(chip: Chip, seed: number) {
        super(chip);
        this.generator = xoroshiro128plus(seed);
        // The first outputs of nearby seeds are alike.
        this.generator.jump();
    }

    override read(offset: number): number {
        if (offset === VALUE) return this.generator.next() >>> 24;
        return offset === VALRDY ? 1 : super.read(offset);
    }
}
