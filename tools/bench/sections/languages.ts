import { toPython } from "../../build/convert.ts";
import type { Bench } from "../bench.ts";
import { asleepPercent, watchPlay } from "../play.ts";
import { both, figure, pick, type Table } from "../table.ts";
import { BLOCK_GAMES } from "../workloads/games.ts";
import { sizeOf } from "./sizes.ts";

export async function languages(bench: Bench): Promise<Table[]> {
    const versions = [];
    for (const game of BLOCK_GAMES) {
        const python = { files: { "main.py": await toPython(game.program) } };
        versions.push(
            { name: `${game.name}, blocks or TypeScript`, game, program: game.program },
            { name: `${game.name}, Python`, game, program: python }
        );
    }
    const rows = await bench.rows(versions, async ({ name, game, program }) => {
        const plays = await bench.onBoards(program, (trial) => watchPlay(trial, { ...game, name }));
        return [
            figure((await sizeOf(program)).usedBytes),
            both(pick(plays, ({ awakeMs, lengthMs }) => (1000 * awakeMs) / (60 * lengthMs))),
            both(pick(plays, asleepPercent))
        ];
    });
    const columns = ["Program", "Bytes", "ms awake a step, V2 / V1", "% asleep, V2 / V1"];
    return [{ id: "languages", title: "Blocks, TypeScript and Python", columns, rows }];
}
