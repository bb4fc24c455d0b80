// Two boards that play one game, for the benchmark and the tests.
import { compileForBoards, type Program } from "../../build/compile.ts";
import { Board, type Pin, type Version } from "../../emulator/board.ts";
import { Room } from "../../emulator/room.ts";
import { Panel } from "../../panel/panel.ts";
import type { AirOptions } from "../../radio/air.ts";
import { mean } from "../table.ts";

const BOOT_MS = 700;
const PRESS_MS = 80;
const LOOK_MS = 0.5;
/** Longer than any gap within the sending of one picture. */
const STEADY_MS = 2.5;
/** By this time, the host's own OLED has a whole new picture. */
const SEND_MS = 50;
const SWEEP_MS = 300;
export const LOBBY_BAND = 76;

/** Player one moves along the bottom row, and player two along the top. */
export const TWO_DOTS = `pixelPlay.playTogether()
pixelPlay.onNewGame(function () {
    pixelPlay.moveWithButtons(pixelPlay.createSprite(pixelPlay.Kind.Player, 2, 4), pixelPlay.Movement.LeftRight)
    pixelPlay.moveWithButtons(pixelPlay.createSprite(pixelPlay.Kind.Player, 2, 0), pixelPlay.Movement.LeftRight, 0, pixelPlay.Player.Two)
})
`;
export const PONG = "pixelPlay.playTogether()\npixelPlay.playPong()\n";
/** The worst case: each press of B changes every byte of the OLED. */
export const STRIPES = `pixelPlay.playTogether()
pixelPlay.useOled(pixelPlay.Grid.Pixels128x64)
let turn = 0
pixelPlay.onDraw(function () {
    for (let x = turn % 2; x < 128; x += 2) pixelOled.line(x, 0, x, 63)
})
pixelPlay.onPress(pixelPlay.Key.B, function () {
    turn += 1
    serial.writeString("!")
})
`;

/** A room of boards that have started, each with an OLED and a seed of its own. Close them afterwards. */
export async function startRoom(
    program: Program,
    versions: Version[],
    options: AirOptions = {}
): Promise<Room> {
    const { v1, v2, v1ExcessBytes } = await compileForBoards(program);
    const boards = versions.map((version, index) => {
        const build = version === 1 ? v1 : v2;
        if (!build) throw new Error(`The program is ${v1ExcessBytes} bytes too big for V1.`);
        return new Board(build.hex, version, { oled: new Panel(), seed: 100 * (options.seed ?? 1) + index });
    });
    const room = new Room(boards, options);
    room.run(BOOT_MS);
    return room;
}

/** Presses some buttons on some boards together, and waits as long again. */
export function tap(room: Room, boards: Board[], ...pins: Pin[]): void {
    for (const board of boards) for (const pin of pins) board.hold(pin);
    room.run(PRESS_MS);
    for (const board of boards) for (const pin of pins) board.release(pin);
    room.run(PRESS_MS);
}

/** The band that a board has moved to with its partner, if it has. */
export function bandOf(board: Board): number | undefined {
    const bands = board.radioPackets.slice(-10).map(({ band }) => band);
    return bands.every((band) => band === bands[0] && band !== LOBBY_BAND) ? bands[0] : undefined;
}

/** Pairs the room's first two boards. The first becomes the host. */
export function pair(room: Room): [host: Board, guest: Board] {
    const [host, guest] = room.boards;
    tap(room, [host], "A");
    tap(room, [guest], "A");
    room.runUntil(() => bandOf(host) && bandOf(guest), 3000, 20);
    return [host, guest];
}

export function isSamePicture({ boards: [host, guest] }: Room): boolean {
    return host.oled?.rows().join() === guest.oled?.rows().join();
}

/** In TWO_DOTS, the mean time from a press on one board until its dot has moved on both. */
export function timePresses(room: Room, player: 0 | 1, presses: number): number {
    const [board, row] = [room.boards[player], player === 0 ? 4 : 0];
    const delays = Array.from({ length: presses }, (_, press) => {
        const [pin, column] = press % 2 === 0 ? (["B", 3] as const) : (["A", 2] as const);
        const startMs = room.ms;
        board.hold(pin);
        const hasMoved = (each: Board): boolean => each.leds()[row][column] >= 128;
        const delayMs = room.runUntil(() => room.boards.every(hasMoved), 150, 0.25);
        room.run(PRESS_MS - delayMs);
        board.release(pin);
        // This period falls evenly over the ticks and the LEDs' strobing.
        room.run(startMs + 163.25 - room.ms);
        return delayMs;
    });
    return mean(delays);
}

/** From Pong's title, on the host. */
export function startTwoPlayerPong(room: Room): void {
    const [host] = room.boards;
    tap(room, [host], "B");
    tap(room, [host], "B");
    tap(room, [host], "A", "B");
}

/** Notes each picture that stays on a board's OLED for a moment. */
function watchPictures(board: Board): { pictures: Set<string>; look: () => void } {
    const pictures = new Set<string>();
    let [transfers, changedMs] = [0, Infinity];
    const look = (): void => {
        if (board.transfers.length !== transfers) [transfers, changedMs] = [board.transfers.length, board.ms];
        if (board.ms - changedMs < STEADY_MS) return;
        pictures.add(board.oled?.rows().join() ?? "");
        changedMs = Infinity;
    };
    return { pictures, look };
}

/** Plays Pong with both paddles moving, and counts how many of the host's pictures a second the guest shows. */
export function countPictures(room: Room, ms: number): number {
    const [onHost, onGuest] = room.boards.map(watchPictures);
    for (let now = 0; now < ms; now += LOOK_MS) {
        if (now % SWEEP_MS === 0) {
            const [down, up] = now % (2 * SWEEP_MS) === 0 ? (["A", "B"] as const) : (["B", "A"] as const);
            for (const board of room.boards) {
                board.release(up);
                board.hold(down);
            }
        }
        room.run(LOOK_MS);
        onHost.look();
        onGuest.look();
    }
    for (const board of room.boards) for (const pin of ["A", "B"] as const) board.release(pin);
    return ([...onGuest.pictures].filter((picture) => onHost.pictures.has(picture)).length * 1000) / ms;
}

/** In STRIPES, has the host draw, and returns the time from its picture being complete until the guest's agrees. */
export function timeNewPicture(room: Room): number {
    const [host] = room.boards;
    const { length } = host.serial;
    host.hold("B");
    room.runUntil(() => host.serial.length > length, 2000);
    host.release("B");
    const startMs = room.ms;
    room.run(SEND_MS);
    room.runUntil(() => isSamePicture(room), 3000, 10);
    return room.ms - startMs;
}
