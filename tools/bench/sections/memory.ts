import type { Bench, Trial } from "../bench.ts";
import { watchPlay } from "../play.ts";
import { both, pick, type Table } from "../table.ts";
import { SPRITE_LIMIT } from "../workloads/balls.ts";
import { BLOCK_GAMES, PAD, READY_MADE_GAMES } from "../workloads/games.ts";

const RUN_MS = 1500;

const CROWD = `${PAD}pixelPlay.useOled(pixelPlay.Grid.Pixels128x64)
    pixelPlay.onTouch(pixelPlay.Kind.Ball, pixelPlay.Kind.Ball, (sprite, other) => pixelPlay.changeScore(1))
    for (let made = 0; made < ${SPRITE_LIMIT.v2}; made++)
        pixelPlay.launch(pixelPlay.Kind.Ball, randint(0, 127), randint(0, 63), 20, 30)`;

const leaveAlone = ({ board }: Trial): void => {
    board.run(RUN_MS);
};

const PROGRAMS = [
    { name: "An empty program", program: "", use: leaveAlone },
    ...[...BLOCK_GAMES, ...READY_MADE_GAMES].map((game) => ({
        ...game,
        use: (trial: Trial) => watchPlay(trial, game)
    })),
    { name: "The OLED, a gamepad and sprites to the limit", program: CROWD, use: leaveAlone }
];

export async function memory(bench: Bench): Promise<Table[]> {
    const rows = await bench.rows(PROGRAMS, async ({ program, use }) => {
        const uses = await bench.onBoards(program, async (trial) => {
            await use(trial);
            return trial.board.memoryUse();
        });
        return [
            both(pick(uses, ({ gcUsedBytes }) => gcUsedBytes)),
            both(pick(uses, ({ gcFreeBytes, nativeFreeBytes }) => gcFreeBytes + nativeFreeBytes)),
            both(pick(uses, ({ fibers }) => fibers))
        ];
    });
    return [
        {
            id: "memory",
            title: "RAM",
            columns: ["V2 / V1", "Bytes of live objects", "Bytes free", "Fibers"],
            rows
        }
    ];
}
