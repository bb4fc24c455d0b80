/**
 * Push every crate onto a goal, in as few moves as you can.
 * Try painting a level of your own: it needs one player, and a goal for each crate.
 */

let cratesLeft = 0;
let moves = 0;
let lastX = 0;
let lastY = 0;
pixelPlay.useOled(pixelPlay.Grid.Cells16x8);
pixelPlay.setTitle("CRATES", "Push, never pull");
// The score counts moves, so less is better.
pixelPlay.lowestScoreWins();
pixelPlay.keepHighScores();
pixelPlay.showStatus(true);
pixelPlay.setKindLook(
    pixelPlay.Kind.Wall,
    pixelPlay.art`
        1 . 1 . 1 . 1 .
        . 1 . 1 . 1 . 1
        1 . 1 . 1 . 1 .
        . 1 . 1 . 1 . 1
        1 . 1 . 1 . 1 .
        . 1 . 1 . 1 . 1
        1 . 1 . 1 . 1 .
        . 1 . 1 . 1 . 1
        `
);
pixelPlay.setKindLook(
    pixelPlay.Kind.Goal,
    pixelPlay.art`
        . . . . . . . .
        . . . 1 . . . .
        . . 1 . 1 . . .
        . 1 . . . 1 . .
        . . 1 . 1 . . .
        . . . 1 . . . .
        . . . . . . . .
        . . . . . . . .
        `
);
// What "on start" draws is the picture on the title screen.
pixelOled.drawing(
    pixelPlay.art`
        . . . . . . . . . . 1 1 1 1 1 . . . . . . . . .
        . . . . . . . . . 1 1 1 1 1 1 1 . . . . . . . .
        . . . . . . . . 1 1 1 1 1 1 1 1 1 . . . . . . .
        . . . . . . . . 1 1 1 1 1 1 1 1 1 1 1 1 . . . .
        . . . . . . . . . 1 . . . . . 1 . . . . . . . .
        . . . . . . . . . 1 . . . 1 . 1 . . . . . . . .
        . . . . . . . . . 1 . . . . . . 1 . . . . . . .
        . . . . . . . . . 1 . . . 1 1 1 . . . . . . . .
        . . . . . . . . . . 1 1 1 1 . . . . . . . . . .
        . . . . . . . . 1 1 1 1 1 1 . . . . . . . 1 1 .
        . . . . . . . 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 . .
        . . . . . . . 1 1 1 1 1 1 1 1 1 1 1 1 1 1 . . .
        . . . . . . 1 1 1 1 1 1 1 . . . . . . . . . . .
        . . . . . . 1 1 1 1 1 1 1 . . . . . . . . . . .
        . . . . . 1 1 1 1 1 1 1 . . . . . . . . . . . .
        . . . . . 1 1 1 1 1 1 1 . . . . . . . . . . . .
        . . . . 1 1 1 1 1 1 1 1 1 . . . . . . . . . . .
        . . . 1 1 1 1 . . 1 1 1 1 . . . . . . . . . . .
        . . 1 1 1 1 . . . . 1 1 1 . . . . . . . . . . .
        . 1 1 1 1 . . . . . 1 1 1 . . . . . . . . . . .
        1 1 1 1 . . . . . . 1 1 1 . . . . . . . . . . .
        1 1 1 . . . . . . . 1 1 1 . . . . . . . . . . .
        1 1 . . . . . . . . 1 1 1 1 1 . . . . . . . . .
        1 1 1 . . . . . . . 1 1 1 1 1 . . . . . . . . .
        `,
    16,
    28
);
pixelOled.drawing(
    pixelPlay.art`
        1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
        1 . . . . . . . . . . . . . . . . . . . . 1
        1 . . . . . . . . . . . . . . . . . . . . 1
        1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
        1 . . 1 . . 1 . . . . . . . . 1 . . 1 . . 1
        1 . . 1 . . . 1 . . . . . . 1 . . . 1 . . 1
        1 . . 1 1 . . . 1 . . . . 1 . . . 1 1 . . 1
        1 . . 1 . 1 . . . 1 . . 1 . . . 1 . 1 . . 1
        1 . . 1 . . 1 . . . 1 1 . . . 1 . . 1 . . 1
        1 . . 1 . . . 1 . . . 1 . . 1 . . . 1 . . 1
        1 . . 1 . . . . 1 . . . 1 1 . . . . 1 . . 1
        1 . . 1 . . . . 1 1 . . . 1 . . . . 1 . . 1
        1 . . 1 . . . 1 . . 1 . . . 1 . . . 1 . . 1
        1 . . 1 . . 1 . . . 1 1 . . . 1 . . 1 . . 1
        1 . . 1 . 1 . . . 1 . . 1 . . . 1 . 1 . . 1
        1 . . 1 1 . . . 1 . . . . 1 . . . 1 1 . . 1
        1 . . 1 . . . 1 . . . . . . 1 . . . 1 . . 1
        1 . . 1 . . 1 . . . . . . . . 1 . . 1 . . 1
        1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
        1 . . . . . . . . . . . . . . . . . . . . 1
        1 . . . . . . . . . . . . . . . . . . . . 1
        1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
        `,
    40,
    30
);
pixelOled.drawing(
    pixelPlay.art`
        . . . 1 1 1 1 1 . . .
        . . . 1 1 1 1 1 . . .
        . . . 1 1 1 1 1 . . .
        1 1 1 1 1 1 1 1 1 1 1
        . 1 1 1 1 1 1 1 1 1 .
        . . 1 1 1 1 1 1 1 . .
        . . . 1 1 1 1 1 . . .
        . . . . 1 1 1 . . . .
        . . . . . 1 . . . . .
        . . . . . . . . . . .
        . . . . . . . . . . .
        1 1 1 1 1 1 1 1 1 1 1
        1 1 1 1 1 1 1 1 1 1 1
        `,
    92,
    38
);
pixelOled.line(0, 52, 127, 52);
pixelPlay.onNewGame(function () {
    pixelPlay.showMessage("Push each crate onto a diamond. Stuck? Fire or A+B starts the level again.");
});
// Every map makes a new worker.
pixelPlay.onCreated(pixelPlay.Kind.Player, function (sprite) {
    pixelPlay.animate(
        sprite,
        [
            pixelPlay.art`
        . . 1 1 1 . . .
        . 1 1 1 1 1 1 .
        . . 1 . 1 . . .
        . . 1 1 1 1 . .
        . 1 1 1 . . . .
        . 1 1 1 1 1 1 .
        . 1 1 1 . . . .
        . 1 . 1 1 . . .
        `,
            pixelPlay.art`
        . . . . . . . .
        . . 1 1 1 . . .
        . 1 1 1 1 1 1 .
        . . 1 . 1 . . .
        . . 1 1 1 1 . .
        . 1 1 1 1 1 1 .
        . 1 1 1 . . . .
        . 1 . 1 1 . . .
        `
        ],
        500
    );
    pixelPlay.moveWithButtons(sprite, pixelPlay.Movement.AllWays);
    lastX = pixelPlay.value(sprite, pixelPlay.Property.X);
    lastY = pixelPlay.value(sprite, pixelPlay.Property.Y);
    checkCrates();
});
// A move counts only if the worker has got somewhere.
pixelPlay.every(20, function () {
    moves =
        Math.abs(
            pixelPlay.value(pixelPlay.firstOfKind(pixelPlay.Kind.Player), pixelPlay.Property.X) - lastX
        ) +
        Math.abs(pixelPlay.value(pixelPlay.firstOfKind(pixelPlay.Kind.Player), pixelPlay.Property.Y) - lastY);
    if (moves > 0) {
        pixelPlay.changeScore(moves);
        lastX = pixelPlay.value(pixelPlay.firstOfKind(pixelPlay.Kind.Player), pixelPlay.Property.X);
        lastY = pixelPlay.value(pixelPlay.firstOfKind(pixelPlay.Kind.Player), pixelPlay.Property.Y);
        checkCrates();
        if (cratesLeft == 0) {
            celebrate();
        }
    }
});
pixelPlay.onTouch(pixelPlay.Kind.Player, pixelPlay.Kind.Crate, function (sprite, other) {
    pixelPlay.playSound(pixelPlay.Effect.Bounce);
});
pixelPlay.onTouch(pixelPlay.Kind.Crate, pixelPlay.Kind.Goal, function (sprite, other) {
    pixelPlay.playSound(pixelPlay.Effect.Point);
});
// The moves that you have made so far still count.
pixelPlay.onPress(pixelPlay.Key.Fire, function () {
    if (cratesLeft > 0) {
        pixelPlay.playSound(pixelPlay.Effect.Hit);
        pixelPlay.restartLevel();
    }
});
pixelPlay.onDraw(function () {
    pixelOled.text("LEVEL " + pixelPlay.level(), 0, 0);
    pixelOled.text("REDO:A+B", 80, 0);
});
// Ticks the crates that are on goals, and counts the others.
function checkCrates(): void {
    cratesLeft = 0;
    for (let crate of pixelPlay.allOfKind(pixelPlay.Kind.Crate)) {
        if (
            pixelPlay.isAt(
                pixelPlay.Kind.Goal,
                pixelPlay.value(crate, pixelPlay.Property.X),
                pixelPlay.value(crate, pixelPlay.Property.Y)
            )
        ) {
            pixelPlay.setLook(
                crate,
                pixelPlay.art`
        1 1 1 1 1 1 1 .
        1 1 1 1 1 1 1 .
        1 1 1 1 1 . 1 .
        1 1 1 1 . 1 1 .
        1 . 1 . 1 1 1 .
        1 1 . 1 1 1 1 .
        1 1 1 1 1 1 1 .
        . . . . . . . .
        `
            );
        } else {
            pixelPlay.setLook(
                crate,
                pixelPlay.art`
        1 1 1 1 1 1 1 .
        1 1 . . . 1 1 .
        1 . 1 . 1 . 1 .
        1 . . 1 . . 1 .
        1 . 1 . 1 . 1 .
        1 1 . . . 1 1 .
        1 1 1 1 1 1 1 .
        . . . . . . . .
        `
            );
            cratesLeft += 1;
        }
    }
}
function celebrate(): void {
    pixelPlay.stop(pixelPlay.firstOfKind(pixelPlay.Kind.Player));
    pixelPlay.animate(
        pixelPlay.firstOfKind(pixelPlay.Kind.Player),
        [
            pixelPlay.art`
        1 . 1 1 1 . 1 .
        1 1 1 1 1 1 1 .
        1 . 1 . 1 . 1 .
        . 1 1 1 1 1 . .
        . . 1 1 1 . . .
        . . 1 1 1 . . .
        . 1 . . . 1 . .
        . . . . . . . .
        `,
            pixelPlay.art`
        . . . . . . . .
        . . 1 1 1 . . .
        . 1 1 1 1 1 . .
        . . 1 . 1 . . .
        1 1 1 1 1 1 1 .
        1 . 1 1 1 . 1 .
        . . 1 1 1 . . .
        . . 1 . 1 . . .
        `
        ],
        150
    );
    pixelPlay.playSound(pixelPlay.Effect.PowerUp);
    basic.pause(900);
    pixelPlay.nextLevel();
}
pixelPlay.onLevel(1, function () {
    pixelPlay.setMap(`
        . . . . . . . . . . . . . . . .
        . . . # # # # # # # # # . . . .
        . . . # . . . . . . . # . . . .
        . . . # . 2 . 7 . 5 . # . . . .
        . . . # . . . 7 . 5 . # . . . .
        . . . # . . . . . . . # . . . .
        . . . # # # # # # # # # . . . .
        . . . . . . . . . . . . . . . .
        `);
});
pixelPlay.onLevel(2, function () {
    pixelPlay.setMap(`
        . . . . . . . . . . . . . . . .
        . . . . # # # # # # # . . . . .
        . . . . # . 7 5 . . # . . . . .
        . . # # # . # 7 # . # # # . . .
        . . # . . . 2 5 . . . . # . . .
        . . # # # . # . # . # # # . . .
        . . . . # . . . . . # . . . . .
        . . . . # # # # # # # . . . . .
        `);
});
pixelPlay.onLevel(3, function () {
    pixelPlay.setMap(`
        . . . . . . . . . . . . . . . .
        . . # # # # # # # # . . . . . .
        . . # . . . # . . # # # # . . .
        . . # . 5 . . . 7 2 . . # . . .
        . . # . 5 . # 7 # # . . # . . .
        . . # # . . # . . . . # # . . .
        . . . # # # # # # # # # . . . .
        . . . . . . . . . . . . . . . .
        `);
});
pixelPlay.onLevel(4, function () {
    pixelPlay.setMap(`
        . . . . . . . . . . . . . . . .
        . . . . # # # # # # # # . . . .
        . . . # # . . . # . . . # . . .
        . . . # . 7 5 . 5 . 5 . # . . .
        . . . # . . # # . # . . # . . .
        . . . # . 7 . . 7 . . . # . . .
        . . . # # # # . 2 . # # # . . .
        . . . . . . # # # # # . . . . .
        `);
});
pixelPlay.onLevel(5, function () {
    pixelPlay.setMap(`
        . . . . . . . . . . . . . . . .
        . . . . # # # # # # # # . . . .
        . . # # # . . . # . . # # . . .
        . . # . . . # 7 . . . . # . . .
        . . # . # . . 5 5 5 # . # . . .
        . . # . . . # # 7 7 2 . # . . .
        . . # # # . . . . # # # # . . .
        . . . . # # # # # # . . . . . .
        `);
});
pixelPlay.onLevel(6, function () {
    pixelPlay.setMap(`
        . . . . . . . . . . . . . . . .
        . # # # # # # . . # # # # # . .
        . # . 2 . . # # # # . . . # # .
        . # . # # . 7 . 5 7 5 . . . # .
        . # . . . . # . 5 7 5 # . . # .
        . # # . . # # 7 . . . . . # # .
        . . # . . . . . # # . . . # . .
        . . # # # # # # # # # # # # . .
        `);
});
pixelPlay.onLevel(7, function () {
    pixelPlay.setMap(`
        . . . . . . . . . . . . . . . .
        . . . # # # # # . # # # # # . .
        . . # # . . . # # # . . . # . .
        . . # . 7 # . 7 5 5 7 . . # . .
        . . # . . . . . 5 5 # . # # . .
        . . # # # . # 2 . . . 7 # . . .
        . . . . # . . . . # . . # . . .
        . . . . # # # # # # # # # . . .
        `);
});
pixelPlay.onLevel(8, function () {
    pixelPlay.setMap(`
        . . . . . . . . . . . . . . . .
        . . . . # # # # # # # # # . . .
        . . # # # . . # 2 . . . # . . .
        . . # . . . . # 7 # # 7 # # . .
        . . # . . 5 5 . . . 7 . . # . .
        . . # # . 5 5 7 # # . . . # . .
        . . . # . . . . # # . . # # . .
        . . . # # # # # # # # # # . . .
        `);
});
