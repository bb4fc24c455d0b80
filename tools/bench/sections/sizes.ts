import { compileForBoards, type Program } from "../../build/compile.ts";
import { SCORE_PAGES_BYTES } from "../../build/listing.ts";
import type { Bench } from "../bench.ts";
import { figure, metIf, type Table } from "../table.ts";
import { FIRST_GAME, FIRST_GAME_ON_OLED, READY_MADE_GAMES } from "../workloads/games.ts";

const MOST_UNUSED_BYTES = 1024;

const PROGRAMS = [
    { name: "17-block game", program: FIRST_GAME, leastFreeBytes: 9216 },
    { name: "17-block game on the OLED", program: FIRST_GAME_ON_OLED, leastFreeBytes: 4096 },
    ...READY_MADE_GAMES.map(({ name, program }) => ({
        name: `${name}, with a gamepad`,
        program,
        leastFreeBytes: SCORE_PAGES_BYTES
    })),
    { name: "The arcade", program: "pixelPlay.playArcade()", leastFreeBytes: SCORE_PAGES_BYTES }
];

/** Free bytes are negative for a program that is too big for V1. */
export async function sizeOf(program: Program): Promise<{ usedBytes: number; freeOnV1Bytes: number }> {
    const { v1, v2, v1ExcessBytes } = await compileForBoards(program);
    return { usedBytes: (v1 ?? v2).usedBytes, freeOnV1Bytes: v1?.freeBytes ?? -v1ExcessBytes };
}

export async function sizes(bench: Bench): Promise<Table[]> {
    const unused = await bench.rows([{ name: "The kit, unused" }], async () => {
        const [empty, without] = [await sizeOf(""), await sizeOf({ kit: false, files: { "main.ts": "" } })];
        const addedBytes = empty.usedBytes - without.usedBytes;
        const target = `adds at most ${MOST_UNUSED_BYTES}`;
        return [
            `adds ${figure(addedBytes)}`,
            figure(empty.freeOnV1Bytes),
            target,
            metIf(addedBytes <= MOST_UNUSED_BYTES)
        ];
    });
    const programs = await bench.rows(PROGRAMS, async ({ program, leastFreeBytes }) => {
        const { usedBytes, freeOnV1Bytes } = await sizeOf(program);
        const shortBytes = leastFreeBytes - freeOnV1Bytes;
        const result = metIf(shortBytes <= 0) + (shortBytes > 0 ? ` by ${figure(shortBytes)}` : "");
        return [figure(usedBytes), figure(freeOnV1Bytes), `${figure(leastFreeBytes)} free`, result];
    });
    const columns = ["Program", "Bytes", "Free on V1", "Target", "Result"];
    return [{ id: "sizes", title: "Program sizes", columns, rows: [...unused, ...programs] }];
}
