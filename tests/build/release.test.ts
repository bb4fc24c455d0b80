import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CACHE_FOLDER, KIT_FOLDER } from "../../tools/build/paths.ts";
import { loadToolchain } from "../../tools/build/toolchain.ts";
import { readSlug } from "../../tools/publish/address.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { runNpm } from "./support.ts";

const FILES = execFileSync("git", ["ls-files", "-co", "--exclude-standard"], {
    cwd: KIT_FOLDER,
    encoding: "utf8"
})
    .split("\n")
    .filter((file) => file !== "" && existsSync(join(KIT_FOLDER, file)));
const PAGES = FILES.filter((file) => file.endsWith(".md"));

// Those that read an address or a version.
const CHECKS = [
    ["tests/docs/help.test.ts", "package fence", 1],
    ["tests/docs/links.test.ts", "every link", 1],
    ["tests/build/package.test.ts", "version", 1]
] as const;

test("a copy with an address, and a version raised in pxt.json alone, passes the release's checks", (context) => {
    const copy = scratchFolder(context);
    for (const file of FILES) cpSync(join(KIT_FOLDER, file), join(copy, file));
    symlinkSync(join(KIT_FOLDER, "node_modules"), join(copy, "node_modules"), "junction");
    const read = (file) => readFileSync(join(copy, file), "utf8");
    // With NODE_TEST_CONTEXT, a test runner takes itself for a child of this one, and always succeeds.
    const env = { ...process.env, PIXEL_PLAY_CACHE: CACHE_FOLDER, NODE_TEST_CONTEXT: undefined };
    const node = (...args) =>
        spawnSync(process.execPath, ["--import=tsx", ...args], { cwd: copy, env, encoding: "utf8" });

    for (const address of ["first-owner/games", "https://github.com/Second-Owner/kit.git"]) {
        const { status, stderr } = runNpm(copy, ["run", "address", "--", address]);
        assert.equal(status, 0, stderr);
    }
    assert.deepEqual(
        PAGES.filter((page) => /first-owner|github\.com\/OWNER/.test(read(page))),
        []
    );
    assert.match(read("docs/reference/launch.md"), /```package\npixel-play=github:Second-Owner\/kit\n/);
    assert.match(
        read("docs/tutorials/README.md"),
        /#tutorial:https:\/\/github\.com\/Second-Owner\/kit\/docs/
    );
    assert.equal(read("README.md").split("(https://second-owner.github.io/kit/)").length, 2);

    // As MakeCode's "Create release" writes it.
    const config = { ...JSON.parse(read("pxt.json")), version: "98.7.6" };
    writeFileSync(join(copy, "pxt.json"), loadToolchain().pxt.Package.stringifyConfig(config));
    assert.equal(node("tools/publish/check-tag.ts", "v98.7.6").status, 0);
    assert.equal(node("tools/publish/check-tag.ts", "v98.7.5").status, 1);

    for (const [file, name, count] of CHECKS) {
        const { status, stdout } = node("--test", "--test-reporter=tap", `--test-name-pattern=${name}`, file);
        assert.equal(status, 0, stdout);
        assert.match(stdout, new RegExp(`^# pass ${count}$`, "m"));
    }
    const changed = FILES.filter((file) => read(file) !== readFileSync(join(KIT_FOLDER, file), "utf8"));
    const layout = node("node_modules/prettier/bin/prettier.cjs", "--check", ...changed);
    assert.equal(layout.status, 0, layout.stderr);
});

test("only a GitHub repository is taken for an address", () => {
    assert.equal(readSlug("https://github.com/a-b/pxt.c_d/"), "a-b/pxt.c_d");
    for (const address of [
        "",
        "kit",
        "OWNER/REPO",
        "a/b/c",
        "a/..",
        "a b/c",
        "a/$&",
        "https://example.org/a/b"
    ])
        assert.throws(() => readSlug(address), /not the address/, address);
});
