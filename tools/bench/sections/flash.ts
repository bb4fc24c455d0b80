import type { Bench } from "../bench.ts";
import { listBlocks } from "../blocks.ts";
import { figure, type Table } from "../table.ts";
import { GAME_STARTS } from "../workloads/calls.ts";
import { sizeOf } from "./sizes.ts";

const EMPTY = { name: "an empty program", program: "" };
const ONE_SPRITE = { name: "one sprite", program: "let sprite = pixelPlay.createSprite(0, 2, 2)\n" };
const BLANK_OLED = { name: "a blank OLED", program: "pixelOled.clear()\n" };

/** The first block of each kind brings in the engine or the driver, and the others are measured on top of it. */
function baseOf(block: string): typeof EMPTY {
    const [namespace, name] = block.split(".");
    const isFirst =
        ["createSprite", "clear"].includes(name) || GAME_STARTS.some((start) => start.name === `\`${name}\``);
    if (isFirst) return EMPTY;
    return namespace === "pixelOled" ? BLANK_OLED : ONE_SPRITE;
}

export async function flash(bench: Bench): Promise<Table[]> {
    const blocks = (await listBlocks()).map(({ name, call }) => ({
        name: `\`${name}\``,
        call,
        base: baseOf(name)
    }));
    const rows = await bench.rows(blocks, async ({ call, base }) => {
        const [before, after] = [await sizeOf(base.program), await sizeOf(base.program + call)];
        return [figure(after.usedBytes - before.usedBytes), base.name];
    });
    return [{ id: "flash", title: "Flash for each block", columns: ["Block", "Bytes", "Added to"], rows }];
}
