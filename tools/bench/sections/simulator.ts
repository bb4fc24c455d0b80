import { startSimulator } from "../../simulator/simulator.ts";
import type { Bench } from "../bench.ts";
import { restStick } from "../play.ts";
import { figure, type Table } from "../table.ts";
import { BLOCK_GAMES, PLAY_MS, playFor, READY_MADE_GAMES } from "../workloads/games.ts";

export async function simulator(bench: Bench): Promise<Table[]> {
    const rows = await bench.rows([...BLOCK_GAMES, ...READY_MADE_GAMES], async (game) => {
        const machine = await startSimulator(game.program, {
            seed: bench.settings.seed,
            keepTransfers: false
        });
        restStick(machine);
        let atStart = process.cpuUsage();
        await playFor(machine, game, () => (atStart = process.cpuUsage()));
        const { user, system } = process.cpuUsage(atStart);
        return [figure(Math.round((1000 * PLAY_MS) / (user + system)))];
    });
    return [{ id: "simulator", title: "The simulator", columns: ["Program", "Times real time"], rows }];
}
