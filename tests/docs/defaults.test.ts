// What a block says as it comes out of the toolbox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { blocks } from "./api.ts";

function defaultsOf(shadow: string) {
    return blocks.flatMap(({ name, attributes, parameters }) =>
        parameters
            .filter((parameter) => attributes._shadowOverrides?.[parameter.name] === shadow)
            .map((parameter) => ({ name, value: attributes.paramDefl[parameter.name] }))
    );
}

const bubbles = blocks.flatMap(({ parameters }) =>
    parameters.flatMap(({ handlerParameters }) => handlerParameters?.map(({ name }) => name) ?? [])
);

// The editor looks a variable up by its name, so inside a hat it is the bubble of that name.
test("a sprite's slot holds the variable that 'new' makes, or the name of a hat's bubble", () => {
    assert.deepEqual(
        defaultsOf("variables_get").filter(({ value }) => ![...bubbles, "mySprite"].includes(value)),
        []
    );
});

test("the blocks that answer a touch start with its bubbles", () => {
    const slots = defaultsOf("variables_get");
    const of = (block: string) => slots.filter(({ name }) => name === block).map(({ value }) => value);
    assert.deepEqual(["remove", "moveToFreePlace", "bounceOff", "follow", "isTouching"].map(of), [
        ["other"],
        ["other"],
        ["sprite", "other"],
        ["mySprite", "other"],
        ["mySprite", "other"]
    ]);
});

test("each switch has a chosen default, as the editor's own is off", () => {
    const switches = defaultsOf("toggleOnOff");
    assert.deepEqual(
        switches.filter(({ value }) => !["true", "false"].includes(value)),
        []
    );
    for (const block of ["setSound", "showInSimulator"])
        assert.equal(switches.find(({ name }) => name === block)?.value, "true", block);
});
