/** What a program must leave free on V1 if it is to save scores. */
export const SCORE_PAGES_BYTES = 2048;

export interface FunctionSize {
    name: string;
    /** Such as `main.ts` or `pixel-play/src/core/clock.ts`. */
    file: string;
    line: number;
    bytes: number;
}

export interface FlashUse {
    usedBytes: number;
    freeBytes: number;
}

function readFigure(assembly: string, pattern: RegExp): number {
    const match = pattern.exec(assembly);
    if (!match) throw new Error(`The assembly listing has nothing like ${pattern.source}`);
    return Number(match[1]);
}

/** The program's share of flash, from the summary at the top of an assembly listing. */
export function readFlashUse(assembly: string): FlashUse {
    return {
        usedBytes: readFigure(assembly, /^; generated code sizes \(bytes\): (\d+)/m),
        freeBytes: readFigure(assembly, /^; total bytes: .* with (\d+) free\)/m)
    };
}

/** Largest first, from the compiler's size.csv. */
export function readFunctionSizes(table: string): FunctionSize[] {
    return [...table.matchAll(/^"(.*)","(.*)","(\d+)","function","(\d+)"$/gm)]
        .map(([, file, name, bytes, line]) => ({ name, file, line: Number(line), bytes: Number(bytes) }))
        .sort((one, other) => other.bytes - one.bytes);
}
