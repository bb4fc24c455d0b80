// The .hex files that the page offers: each game and the self-test, for each gamepad.
import { basename, join } from "node:path";
import { BuildError } from "../build/errors.ts";
import { buildGames, hexFileName, listGamepads, NO_GAMEPAD, type Gamepad } from "../build/games.ts";
import { SELF_TEST, type Listing } from "./protocol.ts";

const HEX_FOLDER = "hex";

export async function gamepadChoices(): Promise<Gamepad[]> {
    return [{ name: NO_GAMEPAD, label: "None: buttons A and B" }, ...(await listGamepads())];
}

/** Those that are named, after A and B alone, which stays the page's default. With no names, all. */
export async function chooseGamepads(names?: string[]): Promise<Gamepad[]> {
    const all = await gamepadChoices();
    const known = all.map(({ name }) => name);
    const unknown = names?.find((name) => !known.includes(name));
    if (unknown !== undefined)
        throw new BuildError(`There is no gamepad "${unknown}". Choose from: ${known.join(", ")}.`);
    return all.filter(({ name }) => name === NO_GAMEPAD || (names ?? known).includes(name));
}

/** Relative to the page. */
export function hexAddress(game: string, gamepad: string): string {
    return `${HEX_FOLDER}/${hexFileName(game, gamepad)}`;
}

/** Writes them all into the page's folder, and reports each tenth of the way. */
export async function buildDownloads(
    pageFolder: string,
    games: Listing[],
    gamepads: Gamepad[]
): Promise<void> {
    const names = [...games.map(({ name }) => name), SELF_TEST];
    const total = names.length * gamepads.length;
    let count = 0;
    console.log(`Building ${total} .hex files. The first time, this takes a few minutes.`);
    const files = await buildGames({
        folder: join(pageFolder, HEX_FOLDER),
        games: names,
        gamepads: gamepads.map(({ name }) => name),
        onBuilt: () => {
            if (++count % Math.ceil(total / 10) === 0 || count === total)
                console.log(`  ${count} of ${total}`);
        }
    });
    const forV1 = games.filter(({ fitsV1 }) => fitsV1).map(({ name }) => name);
    const tooBig = files.find(({ game, v1 }) => !v1 && forV1.includes(game));
    if (tooBig) throw new BuildError(`The page offers ${basename(tooBig.path)} for V1, but it is too big.`);
}
