// Compiling takes seconds, so one program serves many tests. It reads `given(index)`, numbers that a test puts
// into its flash before or while it runs, and reports with `mark(number)`, which takes next to no time.
import type { BoardBuild } from "../../tools/build/compile.ts";
import { Board, type BoardOptions, type Call, type Version } from "../../tools/emulator/board.ts";
import { flashImage } from "../../tools/emulator/image.ts";
import { Symbols } from "../../tools/emulator/inspect/symbols.ts";
import { MODELS } from "../../tools/emulator/models.ts";
import { buildFor, closeAfterTest } from "./support.ts";

const PLACEHOLDER = Buffer.from("given by a test.");
const PRELUDE = `
    function given(index: number) { return hex\`${PLACEHOLDER.toString("hex")}\`.getNumber(NumberFormat.Int32LE, 4 * index) }
    function mark(id: number) { id = 0 }`;

interface Build {
    image: Uint8Array;
    programAt: number;
    givenAt: number;
    markAt: number;
}

export interface StartOptions extends BoardOptions {
    /** Up to four numbers. The rest are 0. */
    given?: number[];
}

/** A board at power-on, which has not run yet. It is closed when the test ends. */
export class TestBoard extends Board {
    /** The calls of `mark` since power-on. */
    marks: Call[];

    constructor(
        readonly build: Build,
        version: Version,
        { given = [], ...options }: StartOptions
    ) {
        super(build.image.slice(), version, options);
        this.give(...given);
        this.marks = this.recordCalls(build.markAt);
    }

    give(...numbers: number[]): void {
        const words = Int32Array.from({ length: PLACEHOLDER.length / 4 }, (_, index) => numbers[index] ?? 0);
        this.preloadFlash(this.build.givenAt, new Uint8Array(words.buffer));
    }

    /** What has been marked since this was last called. */
    takeMarks(): number[] {
        return this.marks.splice(0).map(({ argument }) => argument);
    }

    override powerCycle(): this {
        super.powerCycle();
        this.marks = this.recordCalls(this.build.markAt);
        return this;
    }
}

export interface Start {
    (version: Version, options?: StartOptions): Promise<TestBoard>;
    /** All that is compiled. */
    source: string;
}

function prepare(build: BoardBuild, version: Version): Build {
    const image = flashImage(build.hex, MODELS[version]);
    return {
        image,
        programAt: Number(/\.startaddr (\w+)/.exec(build.assembly)?.[1]),
        givenAt: Buffer.from(image).indexOf(PLACEHOLDER),
        markAt: new Symbols(build, version).addressOf("mark")
    };
}

/** The source sits inside the pixelPlay namespace, and so can leave out its name. It compiles on first use. */
export function program(body: string): Start {
    const source = `${PRELUDE}\nif (given(0) == -1) mark(0)\nnamespace pixelPlay {\n${body}\n}`;
    const builds = new Map<Version, Build>();
    const start = async (version: Version, options: StartOptions = {}) => {
        const build = builds.get(version) ?? prepare(await buildFor(source, version), version);
        builds.set(version, build);
        return closeAfterTest(new TestBoard(build, version, options));
    };
    return Object.assign(start, { source });
}
