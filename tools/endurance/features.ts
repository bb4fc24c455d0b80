// One program for each of the kit's larger optional parts, under random presses.
import { mashed } from "./mashing.ts";

const LEVELS = `
    setTitle("GO", "PRESS A")
    onNewGame(() => moveWithButtons(createSprite(Kind.Player, 2, 4), Movement.LeftRight))
    onLevel(1, () => { tally(); fillTop(1, 5, Kind.Food) })
    onLevel(2, () => { tally(); showMessage("Two rows now"); fillTop(2, 5, Kind.Food) })
    every(400, () => {
        changeScore(randint(1, 9))
        if (randint(0, 5) == 0) nextLevel()
    })`;

const DASHBOARD = `
    basic.forever(() => {
        tally()
        pixelOled.writeNumber(randint(-999, 999) / 7, 0, 0)
        pixelOled.graph(randint(0, 120), 0, 100, 16, 24)
        basic.pause(50)
    })
    input.onButtonPressed(Button.A, () => pixelOled.print("Line " + control.millis()))`;

const MATRIX = `
    useMatrix(DigitalPin.P0)
    onNewGame(() => { tally(); moveWithButtons(createSprite(Kind.Player, 2, 4), Movement.LeftRight) })
    every(400, () => launch(Kind.Enemy, randint(0, 4), 0, 0, 5))
    onEdge(Kind.Enemy, Edge.Bottom, () => changeScore(1))
    onTouch(Kind.Player, Kind.Enemy, () => gameOver(Result.Lose))`;

const WORLD = `
    useOled(Grid.Pixels128x64)
    onNewGame(() => {
        setMap("................\\n..4..4....4..4..\\n.####....####...\\n2...7..3...9..3.\\n################")
        extendMap("................\\n................\\n...4.4.4........\\n......6...3....5\\n################", Side.Right)
        moveWithButtons(firstOfKind(Kind.Player), Movement.WalkAndJump)
        startCountdown(15)
    })
    onCreated(Kind.Enemy, (enemy) => patrol(enemy, Axis.LeftRight))
    every(500, () => launchFrom(firstOfKind(Kind.Player), Kind.Shot, 90, 0))
    onTouch(Kind.Shot, Kind.Crate, (shot, crate) => { tally(); explode(crate); putTile(Kind.Food, 32, 24) })
    onTouch(Kind.Shot, Kind.Enemy, (shot, enemy) => { tally(); explode(enemy) })
    onTouch(Kind.Player, Kind.Food, (player, food) => { remove(food); changeScore(1) })
    onTouch(Kind.Player, Kind.Enemy, (player) => { changeLives(-1); protect(player, 1000) })`;

export const FEATURE_TRIALS = [
    mashed({ name: "Levels on V1's LEDs", version: 1 }, "levels", LEVELS),
    mashed(
        { name: "Levels and high scores on V2's OLED", version: 2 },
        "levels",
        `useOled(Grid.Cells5x5); keepHighScores()${LEVELS}`
    ),
    mashed({ name: "A dashboard on V1", version: 1 }, "readings", DASHBOARD),
    mashed({ name: "A matrix on V1", version: 1 }, "replays", MATRIX),
    mashed({ name: "A platform game on V2", version: 2 }, "bursts", WORLD)
];
