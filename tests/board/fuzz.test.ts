// The quick set of random programs, on the emulated boards beside the simulator.
import assert from "node:assert/strict";
import { test } from "node:test";
import { API } from "../../tools/fuzz/api.ts";
import { Campaign } from "../../tools/fuzz/campaign.ts";
import { directFaultOnV1 } from "../../tools/fuzz/machines.ts";
import { drawScript } from "../../tools/fuzz/script.ts";

const PROGRAMS = [
    "the whole API",
    "sprites on the LEDs",
    "sprites on the OLED",
    "drawing",
    "a ready-made game",
    "rounds",
    "titles and levels",
    "maps"
];

PROGRAMS.forEach((subject, seed) => {
    test(`random programs of ${subject} run alike on the boards and in the simulator`, async () => {
        const campaign = new Campaign(1);
        await campaign.runProgram({ seed, scripts: 3, boards: true });
        assert.equal(campaign.faults.join("\n"), "");
        assert.equal(campaign.tallies.get("V1")?.tooBigToInterpret ?? 0, 0, "V1 ran out of RAM");
        for (const board of seed % 7 === 0 ? (["V2"] as const) : (["V1", "V2"] as const))
            assert.ok(Number(campaign.tallies.get(board)?.notesCompared) > 0, `${board} compared nothing`);
    });
});

test("a script also runs as an ordinary program, where a board that restarts is noticed", async () => {
    const functions = API.filter(({ name }) => /changeScore|gameOver/.test(name));
    const script = drawScript(functions, 1);
    const harmless = script.calls.filter(({ signature }) => signature.name !== "pixelPlay.gameOver");
    assert.equal(await directFaultOnV1({ ...script, calls: harmless }), undefined);
    assert.match(String(await directFaultOnV1(script)), /reset/);
});
