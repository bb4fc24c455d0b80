import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";
import GithubSlugger from "github-slugger";
import type { Tokens } from "marked";
import { KIT_FOLDER } from "../../tools/build/paths.ts";
import { allPages, pagesIn, readPage, type Page } from "./pages.ts";

function anchorsOf(page: Page): string[] {
    const slugger = new GithubSlugger();
    return page.tokens
        .filter((token): token is Tokens.Heading => token.type === "heading")
        .map(({ text }) => slugger.slug(text));
}

function resolves(page: Page, href: string): boolean {
    const [file, anchor] = decodeURI(href).split("#");
    const path = file === "" ? page.path : posix.join(posix.dirname(page.path), file);
    if (!existsSync(join(KIT_FOLDER, path))) return false;
    return !anchor || anchorsOf(readPage(path)).includes(anchor);
}

test("every link and picture within the pages leads to a file and heading that exist", () => {
    const broken = allPages().flatMap((page) =>
        page.tokens
            .filter((token): token is Tokens.Link => token.type === "link" || token.type === "image")
            .filter(({ href }) => !URL.canParse(href) && !resolves(page, href))
            .map(({ href }) => `${page.path}: ${href}`)
    );
    assert.deepEqual(broken, []);
});

test("the lesson plan links to every tutorial", () => {
    const { text } = readPage("docs/lessons.md");
    const paths = pagesIn("tutorials").map(({ path }) => posix.relative("docs", path));
    assert.deepEqual(
        paths.filter((path) => !text.includes(`(${path})`)),
        []
    );
});
