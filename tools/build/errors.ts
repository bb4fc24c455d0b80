/** The compiler's number for a program that does not fit a board's flash. */
export const TOO_BIG_CODE = 9283;

export interface Problem {
    /** A path in the project, or `pixel-play/…` for one in the kit. */
    file: string;
    /** Counted from 1. */
    line: number;
    column: number;
    /** The compiler's number for this kind of error. */
    code: number;
    message: string;
}

/** A program that does not compile. `file` and `line` are those of the first problem. */
export class CompileError extends Error {
    override readonly name = "CompileError";
    readonly problems: Problem[];
    readonly file: string;
    readonly line: number;

    constructor(problems: Problem[]) {
        super(problems.map((each) => `${each.file}:${each.line}:${each.column}: ${each.message}`).join("\n"));
        this.problems = problems;
        this.file = problems[0].file;
        this.line = problems[0].line;
    }
}

/** A request that the tools refuse, with a message that is meant for the user. */
export class BuildError extends Error {
    override readonly name = "BuildError";
}
