// The .hex files that the page offers: each game and the self-test, for each gamepad.
import { basename, join } from "node:path";
import type { RequestHandler } from "express";
import { BuildError, compileForBoards } from "../build/compile.ts";
import { buildGames, gameProject, hexFileName, listGamepads, NO_GAMEPAD } from "../build/games.ts";
import type { Listing } from "./protocol.ts";

export const HEX_FOLDER = "hex";
export const SELF_TEST = "self-test";

export class Downloads {
    private readonly games: Listing[];
    private readonly wanted: { game: string; gamepad: string; file: string }[];
    private readonly written = new Set<string>();

    private constructor(games: Listing[], gamepads: string[]) {
        this.games = games;
        this.wanted = [...games.map(({ name }) => name), SELF_TEST].flatMap((game) =>
            gamepads.map((gamepad) => ({ game, gamepad, file: hexFileName(game, gamepad) }))
        );
    }

    static async of(games: Listing[]): Promise<Downloads> {
        return new Downloads(games, [NO_GAMEPAD, ...(await listGamepads()).map(({ name }) => name)]);
    }

    /** Writes them all into the page's folder, and reports each tenth of the way. */
    async build(pageFolder: string, report: (line: string) => void): Promise<void> {
        const total = this.wanted.length;
        report(`Building ${total} .hex files. The first time, this takes a few minutes.`);
        const files = await buildGames({
            folder: join(pageFolder, HEX_FOLDER),
            games: this.wanted.map(({ game }) => game),
            onBuilt: ({ path }) => {
                const { size } = this.written.add(basename(path));
                if (size % Math.ceil(total / 10) === 0 || size === total) report(`  ${size} of ${total}`);
            }
        });
        const tooBig = files.find(
            ({ game, v1 }) => !v1 && this.games.some(({ name, fitsV1 }) => name === game && fitsV1)
        );
        if (tooBig)
            throw new BuildError(`The page offers ${basename(tooBig.path)} for V1, but it is too big.`);
    }

    /** Answers for a file that `build` has not reached, whose copy in the folder may be stale or missing. */
    readonly buildOnRequest: RequestHandler = async (request, response, next) => {
        const asked = this.wanted.find(({ file }) => request.path === `/${HEX_FOLDER}/${file}`);
        if (!asked || this.written.has(asked.file)) {
            next();
            return;
        }
        const { hex } = await compileForBoards(gameProject(asked.game, asked.gamepad), { embedSource: true });
        response.attachment(asked.file).send(hex);
    };
}
