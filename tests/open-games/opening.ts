// What every game to open and change must allow.
import assert from "node:assert/strict";
import { test } from "node:test";
import { toBlocks } from "../../tools/build/convert.ts";
import { gameProject } from "../../tools/build/games.ts";
import { perform } from "../../tools/players/machine.ts";
import { PAD } from "../../tools/players/pad.ts";
import { startRound } from "../../tools/players/rounds.ts";
import { startSimulator, type Simulator } from "../../tools/simulator/simulator.ts";

/** The first place in main.ts that has the one text is given the other. */
export type Edit = [old: string, replacement: string];

const FIRST_PICTURES = 12;
const PICTURE_MS = 50;

/** The game, built for the players' gamepad, as its first round begins. */
export async function startGame(name: string, edits: Edit[] = [], seed = 1): Promise<Simulator> {
    const project = gameProject(name, PAD);
    let main = project.files["main.ts"];
    for (const [old, replacement] of edits) {
        assert.ok(main.includes(old), `${name} has no "${old}"`);
        main = main.replace(old, replacement);
    }
    const game = await startSimulator(
        { ...project, files: { ...project.files, "main.ts": main } },
        { seed, keepTransfers: false }
    );
    await perform(game, startRound(game));
    return game;
}

async function firstPictures(name: string, edits: Edit[]): Promise<string> {
    const game = await startGame(name, edits);
    let film = "";
    for (let count = 0; count < FIRST_PICTURES; count++) {
        await game.advance(PICTURE_MS);
        film += game.oled.rows().join("");
    }
    return film;
}

/** @param edits such as `{ hero, tile }`. Each must show within the first half second of play */
export function testOpensAndChanges(name: string, edits: Record<string, Edit>): void {
    test(`${name}: it opens as blocks, with none grey`, async () => {
        assert.deepEqual((await toBlocks(gameProject(name, PAD))).greyBlocks, []);
    });

    for (const [what, edit] of Object.entries(edits)) {
        test(`${name}: repainting its ${what} changes the picture`, async () => {
            const before = await firstPictures(name, []);
            assert.ok((await firstPictures(name, [])) === before, "two runs of the same game differ");
            assert.ok((await firstPictures(name, [edit])) !== before);
        });
    }
}
