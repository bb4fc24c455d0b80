import type { Listing, Store } from "../protocol.ts";
import { setText } from "./elements.ts";
import { recall, remember } from "./memory.ts";
import { merge } from "./merge.ts";
import { NO_SCORES, readScores, spell, writeScores, type Scores } from "./record.ts";

/** A game's scores, from one start of its program to the next. Other tabs may be playing it too. */
export class ScoreKeeper {
    private readonly game: Listing;
    /** The record that the program has in its RAM. */
    private known: Scores;
    private lastForgetting: string | null;

    constructor(game: Listing) {
        this.game = game;
        this.lastForgetting = recall(`forgotten/${game.name}`);
        this.known = this.kept();
        this.show();
    }

    /** What the program starts with. */
    get store(): Store {
        return writeScores(this.known);
    }

    /**
     * Catches up with other tabs. It returns true if they have forgotten scores that the program still holds,
     * which would keep new ones out of its record.
     */
    catchUp(): boolean {
        const before = this.lastForgetting;
        this.lastForgetting = recall(`forgotten/${this.game.name}`);
        this.show();
        return this.lastForgetting !== before && describe(this.known) !== "";
    }

    save(store: Store): void {
        const saved = readScores(store);
        this.keep(merge(this.kept(), this.known, saved, this.game.lowestScoreWins));
        this.known = saved;
    }

    forget(): void {
        this.keep(NO_SCORES);
        remember(`forgotten/${this.game.name}`, String(Date.now()));
    }

    private show(): void {
        setText("scores", describe(this.kept()));
    }

    /** Damaged scores count as none, as they do in flash. */
    private kept(): Scores {
        try {
            return readScores(JSON.parse(recall(`scores/${this.game.name}`) ?? "{}") as Store);
        } catch {
            return NO_SCORES;
        }
    }

    private keep(scores: Scores): void {
        remember(`scores/${this.game.name}`, JSON.stringify(writeScores(scores)));
        this.show();
    }
}

function describe({ best, table }: Scores): string {
    const entries = table.map(({ score, initials }) => `${spell(initials)}\u00a0${score}`);
    const parts = [];
    if (best > 0 && best !== table.at(0)?.score) parts.push(`Best score: ${best}.`);
    if (entries.length > 0) parts.push(`High scores: ${entries.join(", ")}.`);
    return parts.join(" ");
}
