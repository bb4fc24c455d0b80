// A program that writes on the OLED what reaches it, in place of a game.
import type { Page } from "playwright-core";
import { readText } from "../../tools/font/read-text.ts";
import type { PageGame } from "../../tools/play/games.ts";
import { PAGE_PAD } from "../../tools/play/pad.ts";
import { lookAtOled } from "./support.ts";

const PROBE = `
pixelPlay.useGamepad(pixelPlay.Gamepad.${PAGE_PAD.name})
pixelPlay.keepBestScore()
let fires = 0
let turns = 0
let best = pixelPlay.bestScore()
// This runs once the score has been saved.
pixelPlay.onGameOver(() => { best = pixelPlay.bestScore() })
pixelPlay.onPress(pixelPlay.Key.Fire, () => { fires++ })
pixelPlay.onPress(pixelPlay.Key.Up, () => music.ringTone(440))
pixelPlay.onRelease(pixelPlay.Key.Up, () => music.ringTone(0))
pixelPlay.onPress(pixelPlay.Key.Down, () => { if (pixelPlay.isHeld(pixelPlay.Key.Left)) control.reset() })
basic.forever(() => {
    let held = ""
    for (let key = 6; key >= 0; key--) if (pixelPlay.isHeld(key)) held = "LRUDABF".charAt(key) + held
    if (held == "LR") {
        pixelPlay.setScore(fires)
        pixelPlay.gameOver(pixelPlay.Result.Win)
    }
    if (held == "RD") control.panic(42)
    pixelOled.clear()
    pixelOled.text("[" + held + "]", 0, 0)
    pixelOled.text("" + fires, 0, 8)
    pixelOled.text("" + best, 0, 16)
    pixelOled.text("" + turns++, 0, 24)
})`;

/** Left with right saves the count of fires as a score, left with down resets, and right with down crashes. */
export function probeGame(name: string): PageGame {
    const help: [string, string][] = [["Fire", "Counts <b>one</b>."]];
    return {
        name,
        title: name,
        summary: "",
        help,
        usesOled: true,
        fitsV1: true,
        pose: [100],
        program: PROBE
    };
}

/** `held` is such as "[LF]". The numbers are NaN before the first picture. */
export async function readProbe(page: Page) {
    const isLit = await lookAtOled(page);
    const [held, ...counts] = [0, 8, 16, 24].map((y) => readText(isLit, 0, y, 9).trim());
    const [fires, best, turns] = counts.map((count) => parseInt(count));
    return { held, fires, best, turns };
}
