import { readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { marked, type Token, type Tokens } from "marked";
import { KIT_FOLDER } from "../../tools/build/paths.ts";
import { readText } from "../../tools/build/project.ts";

export interface Page {
    /** From the kit's folder, with forward slashes. */
    path: string;
    text: string;
    /** Every token, nested ones included, in reading order. */
    tokens: Token[];
}

export function readPage(path: string): Page {
    const text = readText(join(KIT_FOLDER, path));
    const tokens: Token[] = [];
    void marked.walkTokens(marked.lexer(text), (token) => void tokens.push(token));
    return { path, text, tokens };
}

/** The Markdown files at the top of the kit and under docs/. */
export function allPages(): Page[] {
    const docs = readdirSync(join(KIT_FOLDER, "docs"), { recursive: true, encoding: "utf8" });
    return [...readdirSync(KIT_FOLDER), ...docs.map((path) => `docs/${path.replaceAll(sep, "/")}`)]
        .filter((path) => path.endsWith(".md"))
        .map(readPage);
}

/** The pages of a folder under docs/, without its index. */
export function pagesIn(folder: string): Page[] {
    return allPages().filter(({ path }) => path.startsWith(`docs/${folder}/`) && !path.endsWith("README.md"));
}

/** The code in a page's fences of these languages. */
export function fences(page: Page, ...languages: string[]): string[] {
    return page.tokens
        .filter((token): token is Tokens.Code => token.type === "code")
        .filter(({ lang }) => languages.includes(lang ?? ""))
        .map(({ text }) => text);
}

/** The rows of a page's first table, each by its column headings. */
export function firstTable(page: Page): Record<string, string>[] {
    const { header, rows } = page.tokens.find((token) => token.type === "table") as Tokens.Table;
    return rows.map((row) => Object.fromEntries(row.map((cell, at) => [header[at].text, cell.text])));
}
