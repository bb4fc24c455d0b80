import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Draws the numbers of a workload. Each workload starts afresh, so running it alone changes nothing. */
export class Inputs {
    private readonly generator;

    constructor(seed: number) {
        this.generator = xoroshiro128plus(seed);
        // The first numbers from neighbouring seeds are alike.
        this.generator.jump();
    }

    /** Both ends are included. */
    between(least: number, most: number): number {
        return uniformInt(this.generator, least, most);
    }

    /** Letters and digits, each of which differs from the one in the same place of `unlike`. */
    text(length: number, unlike = ""): string {
        const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
        return Array.from({ length }, (_, index) => {
            const choices = alphabet.replace(unlike.charAt(index), "");
            return choices[this.between(0, choices.length - 1)];
        }).join("");
    }

    /** A picture as the editor writes it, with about half of its dots lit. */
    image(columns: number): string {
        const row = (): string => Array.from({ length: columns }, () => ".#"[this.between(0, 1)]).join(" ");
        const block = columns > 5 ? "createBigImage" : "createImage";
        return `images.${block}(\`\n${Array.from({ length: 5 }, row).join("\n")}\n\`)`;
    }
}
