// One game on two boards, over a radio that loses packets. RAM is watched on the board that plays it.
import { isSamePicture, pair, PONG, TWO_DOTS } from "../bench/workloads/together.ts";
import { Board, type Version } from "../emulator/board.ts";
import { Room } from "../emulator/room.ts";
import { Dice } from "../fuzz/dice.ts";
import { Panel } from "../panel/panel.ts";
import { pressAtRandom, TEN_MINUTES_MS } from "./mashing.ts";
import type { Trial } from "./trial.ts";

const BOOT_MS = 700;
const LOSS = 0.1;

function areAlike(room: Room): boolean {
    const [host, guest] = room.boards;
    return host.ledRows().join() === guest.ledRows().join() && isSamePicture(room);
}

function together(name: string, program: string, version: Version): Trial {
    return {
        name: `${name} on two V${version}s`,
        program,
        version,
        length: TEN_MINUTES_MS,
        spareFibers: 1,
        play({ board, hex, hasPlayed }) {
            const guest = new Board(hex, version, { oled: new Panel(), seed: 2 });
            try {
                const [room, dice] = [new Room([board, guest], { loss: LOSS }), new Dice(1)];
                room.run(BOOT_MS);
                pair(room);
                let presses = 0;
                for (; !hasPlayed(board.ms); presses++) {
                    pressAtRandom(dice, dice.pick(room.boards), room);
                    guest.transfers.length = guest.radioPackets.length = 0;
                }
                room.runUntil(() => areAlike(room), 5000, 5);
                return { played: `${presses} presses` };
            } finally {
                guest.close();
            }
        }
    };
}

export const TWO_BOARD_TRIALS = [together("Two dots", TWO_DOTS, 1), together("Pong", PONG, 2)];
