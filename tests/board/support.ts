import { afterEach, test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { compileForBoards, type BoardBuild, type Program } from "../../tools/build/compile.ts";
import { Board, type BoardOptions, type Version } from "../../tools/emulator/board.ts";

/** By this time, a program has started on either board. Both runtimes take up to 400 ms over a first boot. */
export const BOOT_MS = 500;

const openBoards: Board[] = [];
afterEach(async () => {
    openBoards.splice(0).forEach((board) => board.close());
    // A board never waits for anything, so without this no result is printed until the whole file is done.
    await setImmediate();
});

export function closeAfterTest<Kind extends Board>(board: Kind): Kind {
    openBoards.push(board);
    return board;
}

/** A program that uses MakeCode's own blocks alone. */
export function withoutKit(source: string): Program {
    return { kit: false, files: { "main.ts": source } };
}

export async function buildFor(program: Program, version: Version): Promise<BoardBuild> {
    const { v1, v2, v1ExcessBytes } = await compileForBoards(program);
    if (version === 2) return v2;
    if (!v1) throw new Error(`The program is ${v1ExcessBytes} bytes too big for V1.`);
    return v1;
}

/** A board at power-on, which has not run yet. It is closed when the test ends. */
export async function startBoard(program: Program, version: Version, options?: BoardOptions): Promise<Board> {
    return closeAfterTest(new Board((await buildFor(program, version)).hex, version, options));
}

export function testOnBothBoards(name: string, body: (version: Version) => void | Promise<void>): void {
    for (const version of [1, 2] as const) void test(`V${version}: ${name}`, () => body(version));
}

/** The finished lines of serial output, without the padding that `serial.writeLine` adds. */
export function serialLines(board: Board): string[] {
    return board.serial
        .split("\n")
        .slice(0, -1)
        .map((line) => line.trimEnd());
}
