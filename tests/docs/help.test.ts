import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { KIT_FOLDER } from "../../tools/build/paths.ts";
import { KIT_NAME, readConfig } from "../../tools/build/project.ts";
import { api, blocks, subcategoryOf } from "./api.ts";
import { allPages, fences, pagesIn, readPage } from "./pages.ts";

const helpPath = (block) => `${block.attributes.help.replace(`github:${KIT_NAME}/`, "")}.md`;

test("each block has a help page of its own, and each page has a block", () => {
    const pages = pagesIn("reference").map(({ path }) => path);
    assert.deepEqual(blocks.map(helpPath).sort(), pages.sort());
});

test("pxt.json lists every help page and tutorial, or the editor would not have them", () => {
    const { files } = readConfig(KIT_FOLDER);
    const paths = [...pagesIn("reference"), ...pagesIn("tutorials")].map(({ path }) => path);
    assert.deepEqual(
        paths.filter((path) => !files.includes(path)),
        []
    );
});

test("a help page has its block's signature, parameters and an example, and names the package", () => {
    for (const block of blocks) {
        const page = readPage(helpPath(block));
        const call = `${block.qName}(`;
        assert.ok(fences(page, "sig")[0]?.startsWith(call), `${page.path}: signature`);
        assert.ok(fences(page, "blocks").join().includes(call), `${page.path}: example`);
        const parameters = page.text.split("## Parameters").at(1) ?? "";
        assert.deepEqual(
            [...parameters.matchAll(/^- \*\*(\w+)\*\*/gm)].map(([, name]) => name),
            block.parameters.map(({ name }) => name),
            `${page.path}: parameters`
        );
        assert.equal(fences(page, "package").length, 1, `${page.path}: package`);
    }
});

test("the index of the reference links to every help page, under its block's drawer", () => {
    const sections = readPage("docs/reference/README.md").text.split(/^## /m);
    const headingOver = (path: string) =>
        sections.find((section) => section.includes(`(${posix.basename(path)})`))?.split("\n")[0];
    for (const block of blocks) {
        const category = api.symbols[block.namespace].attributes.block;
        const drawer = [category, subcategoryOf(block)].filter(Boolean).join(": ");
        assert.equal(
            headingOver(helpPath(block)),
            block.attributes.blockHidden ? "Painting" : drawer,
            block.qName
        );
    }
});

test("every package fence names the kit, with no address or with the same one", () => {
    const names = new Set(allPages().flatMap((page) => fences(page, "package")));
    const advice = "After adding a page, run `npm run address` again";
    assert.match([...names].join(), new RegExp(`^${KIT_NAME}(=github:[\\w-]+/[\\w.-]+)?$`), advice);
});

test("the icon is 300 by 200 and under 100 KB", () => {
    const bytes = readFileSync(join(KIT_FOLDER, "icon.png"));
    const { width, height } = PNG.sync.read(bytes);
    assert.deepEqual([width, height], [300, 200]);
    assert.ok(bytes.length < 100000);
});
