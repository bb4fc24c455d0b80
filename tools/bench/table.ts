import { format } from "prettier";

export const MISSED = "**missed**";

/** A figure for each board. V1's is missing when the program does not fit it. */
export interface Pair<Value = number> {
    v2: Value;
    v1?: Value;
}

export interface Table {
    /** Names the table's place in docs/performance.md. */
    id: string;
    title: string;
    columns: string[];
    rows: string[][];
}

export function mean(values: number[]): number {
    if (values.length === 0) throw new Error("Nothing was measured.");
    return values.reduce((sum, value) => sum + value) / values.length;
}

export function pick<Value>(pair: Pair<Value>, figureOf: (value: Value) => number): Pair {
    return { v2: figureOf(pair.v2), v1: pair.v1 === undefined ? undefined : figureOf(pair.v1) };
}

/** Three significant digits, but never fewer than the whole part has. */
export function figure(value: number): string {
    return value.toLocaleString(
        "en",
        Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 }
    );
}

export function both({ v2, v1 }: Pair, show: (value: number) => string = figure): string {
    return `${show(v2)} / ${v1 === undefined ? "too big" : show(v1)}`;
}

/** Says which boards miss a target. A program that does not fit V1 misses there. */
export function verdict<Value>(
    pair: Pair<Value>,
    meets: (value: Value, board: keyof Pair) => boolean
): string {
    const missing = (["v2", "v1"] as const).filter((board) => {
        const value = pair[board];
        return value === undefined || !meets(value, board);
    });
    return missing.length === 0 ? "met" : `${MISSED} on ${missing.join(", ").toUpperCase()}`;
}

export function metIf(isMet: boolean): string {
    return isMet ? "met" : MISSED;
}

export function toMarkdown({ columns, rows }: Pick<Table, "columns" | "rows">): Promise<string> {
    const lines = [columns, columns.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
    return format(lines.join("\n"), { parser: "markdown" });
}
