import type { Program } from "../../build/compile.ts";
import type { Version } from "../../emulator/board.ts";
import type { Room } from "../../emulator/room.ts";
import type { Bench } from "../bench.ts";
import { figure, metIf, type Table } from "../table.ts";
import * as linked from "../workloads/together.ts";

interface Workload {
    name: string;
    program: Program;
    /** The host's, and then the guest's. */
    versions: Version[];
    loss: number;
    measure: (room: Room) => number;
    least?: number;
    most?: number;
}

const PRESSES = 32;
const PLAY_MS = 3000;
const SERVE_MS = 1000;
const NEW_PICTURES = 10;

function press(player: 0 | 1, versions: Version[]): Workload {
    return {
        name: `Ms from a press on the ${["host", "guest"][player]} to both boards' LEDs`,
        program: linked.TWO_DOTS,
        versions,
        loss: 0,
        measure: (room) => linked.timePresses(room, player, PRESSES),
        most: 40
    };
}

function pong(loss: number): Workload {
    const measure = (room: Room): number => {
        linked.startTwoPlayerPong(room);
        room.run(SERVE_MS);
        return linked.countPictures(room, PLAY_MS);
    };
    const name = "Pong's pictures a second on the guest";
    return { name, program: linked.PONG, versions: [2, 2], loss, measure, least: 30 };
}

function newPicture(loss: number): Workload {
    return {
        name: `Ms until the guest has a wholly new OLED picture, slowest of ${NEW_PICTURES}`,
        program: linked.STRIPES,
        versions: [2, 2],
        loss,
        measure: (room) =>
            Math.max(...Array.from({ length: NEW_PICTURES }, () => linked.timeNewPicture(room))),
        most: 500
    };
}

const WORKLOADS = [
    press(0, [1, 2]),
    press(1, [1, 2]),
    press(0, [2, 1]),
    press(1, [2, 1]),
    pong(0),
    pong(0.3),
    newPicture(0),
    newPicture(0.3)
];

export async function together(bench: Bench): Promise<Table[]> {
    const rows = await bench.rows(WORKLOADS, async ({ program, versions, loss, measure, least, most }) => {
        const room = await linked.startRoom(program, versions, { seed: bench.settings.seed });
        try {
            linked.pair(room);
            room.loss = loss;
            const value = measure(room);
            return [
                versions.map((version) => `V${version}`).join(", "),
                `${100 * loss}%`,
                figure(value),
                least === undefined ? `at most ${most}` : `at least ${least}`,
                metIf(value >= (least ?? 0) && value <= (most ?? Infinity))
            ];
        } finally {
            for (const board of room.boards) board.close();
        }
    });
    const columns = ["Figure", "Host, guest", "Packets lost", "Measured", "Target", "Result"];
    return [{ id: "together", title: "Two boards", columns, rows }];
}
