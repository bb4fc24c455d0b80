// Some parts are linked only by two features together. Each program here has just those two.
import assert from "node:assert/strict";
import { alone } from "../support/alone.ts";
import { litLeds } from "../support/player.ts";
import { art, DOWN, map, PAD, patch, PIXELS } from "./support.ts";

const HERO = "const hero = firstOfKind(Kind.Player)";

/** The program logs what it finds within a while. */
function aloneLogs(name: string, source: string, expected: string[], ms = 1000): void {
    alone(name, source, async (game) => {
        await game.advance(ms);
        assert.deepEqual(game.serial, expected);
    });
}

aloneLogs("tiles are counted", `setMap("4.4"); console.log("" + count(Kind.Food))`, ["2"]);

aloneLogs("a tile is found at its place", `setMap("4."); console.log("" + isAt(Kind.Food, 0, 0))`, ["true"]);

alone(
    "a free place is on no tile",
    `setMap("444."); moveToFreePlace(createSprite(Kind.Player, 0, 0))`,
    (game) => assert.equal(litLeds(game), "0,0 1,0 2,0 3,0")
);

aloneLogs(
    "a follower goes round a map's walls",
    `setMap(${map("2#3", "...")}); ${HERO}
    follow(firstOfKind(Kind.Enemy), hero, Axis.AllWays, 20)
    onTouch(Kind.Enemy, Kind.Player, () => console.log("caught"))`,
    ["caught"]
);

for (const [name, block] of [
    ["gravity", "setGravity(hero, 50)"],
    ["walking", "moveWithButtons(hero, Movement.WalkAndJump)"],
    ["a jump", "jump(hero, 1)"]
]) {
    aloneLogs(
        `after ${name}, a sprite rides a wall that moves`,
        `setMap(${map(".....", "2....", "#....")}); ${HERO}; ${block}
        basic.pause(1000)
        setSpeed(firstOfKind(Kind.Wall), 10, 0)
        basic.pause(250)
        console.log("" + value(hero, Property.X))`,
        ["2"],
        1500
    );
}

alone(
    "the next level clears a level's map",
    `onLevel(1, () => setMap("4")); onLevel(2, () => {}); basic.pause(200); nextLevel()`,
    async (game) => {
        assert.equal(litLeds(game), "0,0");
        await game.advance(5000);
        assert.equal(litLeds(game), "");
    }
);

aloneLogs(
    "a tile that is put under a sprite touches it once",
    `setMap("2."); onTouch(Kind.Player, Kind.Danger, () => console.log("ouch"))
    basic.pause(100); putTile(Kind.Danger, 0, 0); putTile(Kind.Danger, 0, 0)`,
    ["ouch"]
);

aloneLogs(
    "a sprite touches what a new map has under it",
    `createSprite(Kind.Player, 0, 0); onTouch(Kind.Player, Kind.Danger, () => console.log("ouch"))
    basic.pause(100); setMap("6.")`,
    ["ouch"]
);

aloneLogs(
    "a map's sprite grows with a later grid",
    `setMap(".2"); ${HERO}; ${PIXELS}; console.log(value(hero, Property.X) + " " + value(hero, Property.Width))`,
    ["8 8"]
);

alone(
    "a steered sprite slides into a gap between solid sprites",
    `${PAD}; ${PIXELS}; setSolid(Kind.Wall, Solidity.Solid)
    createSprite(Kind.Wall, 0, 30, 20, 4); createSprite(Kind.Wall, 24, 30, 20, 4)
    moveWithButtons(createSprite(Kind.Player, 22, 20, 4, 4), Movement.AllWays)`,
    async (game) => {
        await game.tap(DOWN, 1000);
        assert.deepEqual(patch(game, 19, 63, 6, 1), [".####."]);
    }
);

alone(
    "a kind's look is drawn on its tiles on the OLED's 5x5 grid",
    `useOled(Grid.Cells5x5); setMap("4"); setKindLook(Kind.Food, ${art("# . . #")})`,
    (game) => assert.deepEqual(patch(game, 5, 7, 6, 1), [".#..#."])
);
