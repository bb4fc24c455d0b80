// The page's pictures, as SVG.
import { loadGlyphs } from "../font/glyphs.ts";
import { Simulator } from "../simulator/simulator.ts";
import type { PageGame } from "./games.ts";
import { PAGE_PAD } from "./pad.ts";

// A margin round the 128x64 picture, in the same proportions.
const THUMBNAIL_BOX = "-8 -4 144 72";
const GLASS = `<rect x="-8" y="-4" width="144" height="72" fill="#04060b"/>`;

function svg(viewBox: string, ...shapes: string[]): string {
    return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${shapes.join("")}</svg>\n`;
}

/** The runs of "#" in rows of text. */
function pixels(rows: readonly string[], colour: string, left = 0): string {
    const runs = rows.flatMap((row, y) =>
        [...row.matchAll(/#+/g)].map(
            ({ index, 0: { length } }) => `M${left + index} ${y}h${length}v1h-${length}z`
        )
    );
    return `<path fill="${colour}" d="${runs.join("")}"/>`;
}

function leds(levels: number[][]): string[] {
    return levels.flatMap((row, y) =>
        row.map((level, x) => {
            // The eye sees a dim LED as brighter than its duty cycle.
            const opacity = (0.14 + 0.86 * Math.sqrt(level / 255)).toFixed(2);
            return `<rect x="${33 + 13 * x}" y="${1 + 13 * y}" width="10" height="10" rx="2" fill="#ff4757" opacity="${opacity}"/>`;
        })
    );
}

/** Plays a game up to its pose, and draws its screen. */
export async function thumbnail(
    { pose, usesOled }: { pose: PageGame["pose"]; usesOled: boolean },
    code: string
): Promise<string> {
    const board = new Simulator(code, { keepTransfers: false });
    for (const step of pose)
        await (typeof step === "number" ? board.advance(step) : board.tap(PAGE_PAD.inputs[step]));
    return svg(
        THUMBNAIL_BOX,
        GLASS,
        ...(usesOled ? [pixels(board.oled.rows(), "#beecff")] : leds(board.leds()))
    );
}

/** The name, in the kit's own font. */
export function wordmark(): string {
    const glyphs = loadGlyphs();
    const letters = "PIXEL PLAY"
        .split("")
        .map((letter, index) =>
            pixels(glyphs.get(letter) ?? [], index < 5 ? "#beecff" : "#ff5c9d", 6 * index)
        );
    return svg("0 -0.5 59 8", ...letters);
}
