import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { test } from "node:test";
import { KIT_FOLDER } from "../../tools/build/paths.ts";
import { serveEditor } from "../../tools/editor/server.ts";

const COMMAND = ["--import=tsx", join(KIT_FOLDER, "tools/editor/main.ts")];

function failure(...options: string[]) {
    const { status, stderr } = spawnSync(process.execPath, [...COMMAND, ...options], {
        encoding: "utf8",
        timeout: 90000
    });
    assert.equal(status, 1);
    return stderr;
}

test("the command prints a loopback address, which serves the editor and MakeCode's own help", async (context) => {
    const command = spawn(process.execPath, [...COMMAND, "--port", "0"]);
    context.after(() => command.kill());
    const [output] = await once(command.stdout, "data");
    const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(output))?.[0] as string;
    assert.match(await (await fetch(address)).text(), /mainscript/);
    assert.match(
        await (await fetch(`${address}api/md/microbit/reference/basic/show-leds`)).text(),
        /# Show LEDs/i
    );
    assert.equal((await fetch(`${address}api/md/microbit/..%2FREADME`)).status, 404);
});

test("a port that is taken, or is no port, is named", async (context) => {
    const site = await serveEditor();
    context.after(site.close);
    assert.match(failure("--port", new URL(site.origin).port), /address already in use[^]*--port/);
    assert.match(failure("--port", "lots"), /not "lots"/);
});
